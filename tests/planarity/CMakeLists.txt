# Boost is large, so only .ci/checks/planarity builds this folder.
