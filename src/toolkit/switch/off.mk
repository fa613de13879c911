# Written by hipify-c. The Makefile includes this while its switch for AMD GPUs is off. It sets back
# the time of the files that were built for AMD, so that make builds them again.
MAKEFILE_LIST := $(filter-out .hipify-c/off.mk,$(MAKEFILE_LIST))
ifndef HIPIFY_TOOLKIT
ifneq ($(wildcard .hipify-c/outputs),)
$(shell xargs -0 -r touch -c -m -d @1 < .hipify-c/outputs && rm .hipify-c/outputs)
endif
endif
