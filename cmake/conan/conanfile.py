"""Warren's headers as a Conan 2 package. From the checkout: conan create cmake/conan"""

import re
from pathlib import Path

from conan import ConanFile  # type: ignore[import]
from conan.tools.files import copy  # type: ignore[import]


class Warren(ConanFile):  # type: ignore[misc]
    name = "warren"
    description = "A header-only dungeon generator that cannot trap the player"
    license = "MIT"
    package_type = "header-library"
    no_copy_source = True
    options = {"with_io": [True, False], "with_import": [True, False]}
    default_options = {"with_io": True, "with_import": False}

    def checkout(self) -> Path:
        return Path(self.recipe_folder).resolve().parents[1]

    def set_version(self) -> None:
        header = (self.checkout() / "include/warren/core/version.hpp").read_text()
        self.version = ".".join(re.findall(r"#define WARREN_VERSION_[A-Z]+ (\d+)$", header, re.M))

    def export_sources(self) -> None:
        for pattern in ("include/*", "LICENSE"):
            copy(self, pattern, str(self.checkout()), self.export_sources_folder)

    def parts(self) -> dict[str, list[str]]:
        """Each target, with the part that it builds on and the packages that it adds.

        They are ranges, since a graph holds one version of a package, and the game may have chosen it.
        """
        parts = {"warren": ["pcg-cpp/[>=cci.20220409]"]}
        if self.get_option("with_io") or self.get_option("with_import"):
            parts |= {"io": ["warren", "fmt/[>=9.1 <13]", "nlohmann_json/[>=3.11.2 <4]"], "config": ["io"]}
        if self.get_option("with_import"):
            parts["import"] = ["io", "pugixml/[>=1.13 <2]", "zlib/[>=1.2.13 <2]", "zstd/[>=1.5.4 <2]"]
        return parts

    def get_option(self, name: str) -> bool:
        return bool(getattr(self.options, name))

    def requirements(self) -> None:
        for needs in self.parts().values():
            for need in needs:
                if "/" in need:
                    self.requires(need)

    def package_id(self) -> None:
        self.info.clear()

    def package(self) -> None:
        copy(self, "include/*", self.source_folder, self.package_folder)
        copy(self, "LICENSE", self.source_folder, str(Path(self.package_folder) / "licenses"))

    def package_info(self) -> None:
        self.cpp_info.set_property("cmake_target_name", "warren::all")
        for name, needs in self.parts().items():
            part = self.cpp_info.components[name]
            part.bindirs, part.libdirs = [], []
            part.requires = [re.sub(r"(.*)/.*", r"\1::\1", need) for need in needs]
            part.defines = {"io": ["FMT_HEADER_ONLY=1"], "import": ["WARREN_WITH_IMPORT"]}.get(name, [])
