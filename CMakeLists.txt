# The portable build of the C library, on its own or through add_subdirectory. Cargo compiles one
# object, and the C toolchain makes the libraries from it. docs/install.md is the guide.
cmake_minimum_required(VERSION 3.13)

file(STRINGS Cargo.toml VERSION REGEX "^version *= *\"" LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" VERSION "${VERSION}")
# Releases are compatible as Cargo has it: within a major version, or before 1.0 within a minor one.
string(REGEX MATCH "^(0\\.)?[0-9]+" ABI_VERSION "${VERSION}")
project(tryback VERSION ${VERSION} LANGUAGES C)

string(COMPARE EQUAL "${PROJECT_SOURCE_DIR}" "${CMAKE_SOURCE_DIR}" top_level)
set(TRYBACK_RUST_TARGET "" CACHE STRING "Rust's name for the target; empty to follow the C compiler")
set(TRYBACK_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")
find_program(TRYBACK_CARGO cargo
  HINTS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT TRYBACK_CARGO)
  message(FATAL_ERROR "Building tryback needs Rust's Cargo; the firmware bundle does not")
endif()

include(packaging/cmake/rust-target.cmake)
tryback_find_rust_target(rust_target)

set(object "${PROJECT_BINARY_DIR}/tryback${CMAKE_C_OUTPUT_EXTENSION}")
add_custom_target(tryback_build
  COMMAND "${CMAKE_COMMAND}" "-DCARGO=${TRYBACK_CARGO}" "-DRUST_TARGET=${rust_target}"
    "-DTARGET_DIR=${TRYBACK_CARGO_TARGET_DIR}" "-DOBJECT=${object}" -P packaging/cmake/compile.cmake
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  BYPRODUCTS "${object}"
  VERBATIM USES_TERMINAL)
set_source_files_properties("${object}" PROPERTIES EXTERNAL_OBJECT TRUE GENERATED TRUE)

# Xcode builds nothing from objects alone, and MSVC finds its C runtime through a C object.
set(stub "${PROJECT_BINARY_DIR}/stub.c")
file(GENERATE OUTPUT "${stub}" CONTENT "#include <tryback.h>\n")

# Defines tryback_KIND, and tryback::NAME as its public name.
function(tryback_add_library kind name)
  string(TOUPPER ${kind} type)
  add_library(tryback_${kind} ${type} "${object}" ${ARGN})
  add_library(tryback::${name} ALIAS tryback_${kind})
  add_dependencies(tryback_${kind} tryback_build)
  set_target_properties(tryback_${kind} PROPERTIES
    OUTPUT_NAME tryback EXPORT_NAME ${name} LINKER_LANGUAGE C)
  target_include_directories(tryback_${kind} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  set(libraries ${libraries} tryback_${kind} PARENT_SCOPE)
endfunction()

# The linker option that leaves out the solvers that a program does not call.
if(rust_target MATCHES "-msvc$")
  set(DROP_UNUSED "")  # /OPT:REF is the default, except in a debug link
elseif(APPLE)
  set(DROP_UNUSED "-Wl,-dead_strip")
else()
  set(DROP_UNUSED "-Wl,--gc-sections")
endif()

set(libraries "")
tryback_add_library(static tryback)
target_link_options(tryback_static INTERFACE ${DROP_UNUSED})
if(XCODE)
  target_sources(tryback_static PRIVATE "${stub}")
endif()

if(NOT rust_target MATCHES "-none")
  tryback_add_library(shared shared "${stub}")
  set_target_properties(tryback_shared PROPERTIES VERSION ${VERSION} SOVERSION ${ABI_VERSION})
  if(NOT top_level)
    set_target_properties(tryback_shared PROPERTIES EXCLUDE_FROM_ALL TRUE)
  endif()
  if(WIN32)
    # A DLL exports only what it lists, which is every function of the header.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/tryback.h)
    file(STRINGS include/tryback.h declarations REGEX "^[a-z].*tryback_[a-z0-9_]+\\(")
    string(REGEX MATCHALL "tryback_[a-z0-9_]+\\(" exports "${declarations}")
    string(REGEX REPLACE "\\(;?" "\n" exports "${exports}")
    file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/tryback.def" CONTENT "EXPORTS\n${exports}")
    target_sources(tryback_shared PRIVATE "${PROJECT_BINARY_DIR}/tryback.def")
    set_target_properties(tryback_shared PROPERTIES PREFIX "")
  endif()
  if(rust_target MATCHES "-msvc$")
    # tryback.lib is the static library.
    set_target_properties(tryback_shared PROPERTIES IMPORT_SUFFIX .dll.lib)
  endif()
endif()

if(top_level)
  include(packaging/cmake/install.cmake)
  if(NOT rust_target MATCHES "-none")
    enable_testing()
    add_subdirectory(c-examples)
  endif()
endif()
