# A user's project, for toolchains that come without a C library.
cmake_minimum_required(VERSION 3.13)
project(freestanding C)

add_subdirectory(../.. tryback)
add_executable(with_static main.c)
target_link_libraries(with_static PRIVATE tryback::tryback)
if(TARGET tryback::shared)
  add_executable(with_shared main.c)
  target_link_libraries(with_shared PRIVATE tryback::shared)
endif()
