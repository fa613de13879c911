# The packages Thrust, CUB, libcudacxx and CCCL. The text of the ports' thrust.cmake comes first.
hipify_add_thrust_targets()
string(TOUPPER ${CMAKE_FIND_PACKAGE_NAME} hipify_name)
set(${hipify_name}_VERSION ${${CMAKE_FIND_PACKAGE_NAME}_VERSION})
