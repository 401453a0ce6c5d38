# The examples, which `ctest` runs. The CMakeLists.txt above adds this folder.
file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_compile_features(${name} PRIVATE c_std_99)
  target_link_libraries(${name} PRIVATE tryback::tryback)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

add_executable(mms-mouse mms/mouse.c)
target_compile_features(mms-mouse PRIVATE c_std_99)
target_link_libraries(mms-mouse PRIVATE tryback::tryback)
