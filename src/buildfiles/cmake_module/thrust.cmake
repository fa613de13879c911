# Thrust and CUB are in ROCm's include directory, so their targets need no flags.
if(NOT COMMAND thrust_create_target)
  function(thrust_create_target name)
    if(NOT TARGET ${name})
      add_library(${name} INTERFACE IMPORTED GLOBAL)
    endif()
  endfunction()
endif()

function(hipify_add_thrust_targets)
  foreach(name Thrust::Thrust CUB::CUB libcudacxx::libcudacxx CCCL::CCCL CCCL::Thrust CCCL::CUB CCCL::libcudacxx)
    thrust_create_target(${name})
  endforeach()
endfunction()

# Call this after find_package(hip).
macro(hipify_use_thrust)
  hipify_use_toolkit()
  foreach(hipify_name Thrust CUB cub CCCL libcudacxx)
    set(${hipify_name}_FOUND ${hip_FOUND})
  endforeach()
  hipify_add_thrust_targets()
endmacro()
