# Writes the fenced blocks of the Markdown files PAGES to OUTPUT, as the C++ that docs.hpp declares.
#
# A ```cpp block is a whole program that ends with main(), or a run of statements. Each gets a
# namespace of its own, and #line directives that point errors at the page. Any other block that
# follows <!-- file: NAME --> becomes that file. A .cpp file among the pages is one block.
#
# Text stays in quoted strings throughout: as a CMake list, it would lose its semicolons.
cmake_minimum_required(VERSION 3.21)

# Moves what comes before `mark` from `rest` to `out`, drops the mark, and counts lines in `line`.
function(take_until mark out)
  string(FIND "${rest}" "${mark}" at)
  if(at EQUAL -1)
    message(FATAL_ERROR "${page}:${line}: this block is never closed")
  endif()
  string(SUBSTRING "${rest}" 0 ${at} taken)
  string(LENGTH "${taken}${mark}" length)
  string(SUBSTRING "${rest}" ${length} -1 rest)
  string(REGEX REPLACE "[^\n]+" "" breaks "${taken}${mark}")
  string(LENGTH "${breaks}" count)
  math(EXPR line "${line} + ${count}")
  set(${out} "${taken}" PARENT_SCOPE)
  set(rest "${rest}" PARENT_SCOPE)
  set(line ${line} PARENT_SCOPE)
endfunction()

set(count 0)
foreach(page IN LISTS PAGES)
  cmake_path(GET page FILENAME name)
  file(READ "${page}" rest)
  if(name MATCHES "\\.cpp$")
    set(rest "```cpp\n${rest}```")
  endif()
  string(REGEX REPLACE "\n +```" "\n```" rest "\n${rest}")
  set(line 0)

  while(rest MATCHES "\n```")
    take_until("\n```" prose)
    set(fence_line ${line})
    take_until("\n```" block)
    string(REGEX MATCH "^([^\n]*)\n(.*)" block "${block}\n")
    set(language "${CMAKE_MATCH_1}")
    set(body "${CMAKE_MATCH_2}")
    math(EXPR first_line "${fence_line} + 1")
    set(entry "{.page = \"${name}\", .line = ${fence_line}")

    string(TOLOWER "${language}" language)
    if(language MATCHES "^ *(cpp|c\\+\\+)( |$)")
      string(REGEX MATCHALL "#include *[<\"][^>\"]*[>\"]" found "${body}")
      list(APPEND includes ${found})
      string(REGEX REPLACE "#include[^\n]*" "" body "${body}")
      # Only the real main() may leave out its return, so one goes before the last brace.
      if(body MATCHES "int main\\(")
        string(REGEX REPLACE "}([^}]*)$" "return 0; }\\1" body "${body}")
      else()
        set(body "int main() { ${body}return 0; }\n")
      endif()
      math(EXPR count "${count} + 1")
      string(APPEND code "namespace block${count} {\n#line ${first_line} \"${page}\"\n${body}}\n")
      string(APPEND entries "${entry}, .run = [] { return call_main(block${count}::main); }},\n")
    elseif(prose MATCHES "<!-- *file: *([^ \n]+) *-->[ \n]*$")
      string(APPEND entries "${entry}, .file = \"${CMAKE_MATCH_1}\", .text = R\"page(${body})page\"},\n")
    endif()
  endwhile()
endforeach()

list(REMOVE_DUPLICATES includes)
list(JOIN includes "\n" includes)
file(WRITE "${OUTPUT}" "#include \"every_header.hpp\"
#include \"project/docs.hpp\"
${includes}
${code}
std::vector<DocBlock> doc_blocks() { return {
${entries}}; }
")
