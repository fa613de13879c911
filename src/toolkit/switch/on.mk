# What a Makefile includes while its switch for AMD GPUs is on. It defines no target.
hipify_self := $(lastword $(MAKEFILE_LIST))
HIPIFY_TOOLKIT := $(patsubst %/libexec/switch.mk,%,$(hipify_self))
# Makefiles find their own directory by this list.
MAKEFILE_LIST := $(filter-out $(hipify_self),$(MAKEFILE_LIST))
# Each make that this one starts reads this file first.
export MAKEFILES := $(filter-out $(hipify_self),$(MAKEFILES)) $(hipify_self)

export CUDA_HOME := $(HIPIFY_TOOLKIT)
export CUDA_PATH := $(HIPIFY_TOOLKIT)

# Recipes and $(shell) still run in the Makefile's own SHELL, which is started through the toolkit.
# Before make 4.4, $(shell) does not get the variables of make's command line.
hipify_through = $(HIPIFY_TOOLKIT)/libexec/recipe.sh HIPIFY_OFFLOAD_ARCH=$(strip $(HIPIFY_OFFLOAD_ARCH)) $(SHELL)
# The target .POSIX asks for -e, and shows itself by the variables that it gives a default.
.SHELLFLAGS = $(hipify_through) $(if $(filter default,$(origin SCCSGETFLAGS)),-ec,-c)
# The Makefile may go on to set those flags itself. make expands GPATH when it has read everything.
GPATH = $(if $(hipify_flags),,$(eval hipify_flags := $$(subst $$(hipify_through),,$$(.SHELLFLAGS)))\
  $(eval override .SHELLFLAGS = $$(hipify_through) $$(hipify_flags)))

# Whatever was built with other options, for other GPUs or by another hipify-c is built again.
export HIPIFY_SETTINGS := $(or $(shell $(HIPIFY_TOOLKIT)/libexec/settings),$(error the build for AMD GPUs cannot start))
# Each directory starts with two slashes, as its path may have any other separator in it.
export HIPIFY_OUTPUTS := $(value HIPIFY_OUTPUTS)/$(CURDIR)
