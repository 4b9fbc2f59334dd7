# oddsmith for C and C++, already built. In your own CMakeLists.txt:
#
#     add_subdirectory(oddsmith-c)
#     target_link_libraries(your-program PRIVATE oddsmith)

cmake_minimum_required(VERSION 3.16)

set(ODDSMITH_TARGET "" CACHE STRING "The folder of oddsmith-c/lib to link. If it is empty, the compiler is asked.")

# Sets `result` to the target that suits the compiler and its options, or stops with the reason why none does.
function(oddsmith_ask_compiler result)
  set(language c)
  if(CMAKE_CXX_COMPILER_LOADED AND NOT CMAKE_C_COMPILER_LOADED)
    set(language cpp)
  endif()
  set(question "${CMAKE_CURRENT_BINARY_DIR}/which-target.${language}")
  configure_file(which-target.c "${question}" COPYONLY)

  # try_compile sees CMAKE_C_FLAGS by itself, but neither the build type's nor add_compile_options.
  if(CMAKE_BUILD_TYPE)
    set(CMAKE_TRY_COMPILE_CONFIGURATION "${CMAKE_BUILD_TYPE}")
  endif()
  get_directory_property(options COMPILE_OPTIONS)
  add_library(oddsmith_options INTERFACE IMPORTED)
  target_compile_options(oddsmith_options INTERFACE ${options})
  try_compile(oddsmith_compiled "${CMAKE_CURRENT_BINARY_DIR}" "${question}"
    LINK_LIBRARIES oddsmith_options OUTPUT_VARIABLE answer)
  unset(oddsmith_compiled CACHE)

  if(answer MATCHES "\"target: ([^\"]+)\"")
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
  elseif(answer MATCHES "\"no target: ([^\"]+)\"")
    message(FATAL_ERROR "oddsmith has no library for this compiler, since ${CMAKE_MATCH_1}.\n"
      "Options such as -mcpu count only in CMAKE_C_FLAGS, or in add_compile_options before "
      "add_subdirectory. If yours are elsewhere, set ODDSMITH_TARGET to one of: ${packed}.")
  else()
    message(FATAL_ERROR "${answer}\noddsmith could not ask the compiler for its target. "
      "Set ODDSMITH_TARGET to one of: ${packed}.")
  endif()
endfunction()

file(GLOB packed LIST_DIRECTORIES true RELATIVE "${CMAKE_CURRENT_LIST_DIR}/lib" lib/*)
list(JOIN packed ", " packed)

set(target "${ODDSMITH_TARGET}")
if(NOT target)
  oddsmith_ask_compiler(target)
endif()
set(library "${CMAKE_CURRENT_LIST_DIR}/lib/${target}/liboddsmith.a")
if(NOT EXISTS "${library}")
  message(FATAL_ERROR "oddsmith has no library for ${target} in this archive, which has: ${packed}.\n"
    "In oddsmith's source, `core/c/pack ${target}` makes an archive for it.")
endif()
message(STATUS "oddsmith: using the library for ${target}")

add_library(oddsmith STATIC IMPORTED GLOBAL)
set_target_properties(oddsmith PROPERTIES
  IMPORTED_LOCATION "${library}"
  INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_LIST_DIR}/include")
