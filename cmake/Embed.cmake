# embed_files(OUTPUT GLOB...) writes the source file that defines embedded_files().
# The assembler reads the files itself, which costs no compile time.
function(embed_files output)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${ARGN})
  list(SORT files)
  set(index 0)
  foreach(file IN LISTS files)
    set(path ${PROJECT_SOURCE_DIR}/${file})
    # The digest changes this file when the content does, which a compiler cache needs.
    file(MD5 ${path} digest)
    string(APPEND data
      "asm(R\"(.pushsection .rodata\nfile${index}: .inc" "bin \"${path}\"\nend${index}: .popsection)\");\n"
      "extern \"C\" const char file${index}[], end${index}[]; // ${digest}\n")
    string(APPEND table "{\"${file}\", {file${index}, end${index}}},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    math(EXPR index "${index} + 1")
  endforeach()
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "mock_server/util/files.hpp"
@data@
std::span<const rehearse::EmbeddedFile> rehearse::embedded_files() {
  static const EmbeddedFile files[] = {@table@};
  return files;
}
]])
endfunction()
