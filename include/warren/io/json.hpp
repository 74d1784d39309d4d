// The JSON file: read_json, write_json and to_json. docs/files.md describes it.
#pragma once

#include "warren/io/json_read.hpp"
#include "warren/io/json_write.hpp"
