# Extends c-examples/firmware/Makefile, and runs in its folder, for ../footprint.
here := ../../firmware/measure

ifeq ($(CHIP),uno)
rust_target = avr-none
compiler = avr-gcc
cpu = -mmcu=atmega328p
board = $(here)/uno.c
board_ldflags =
simulator = ../../build/simulate-uno
emulator = $(simulator)
endif
# The length of an instruction in virtual time, as a power of two; see clock.h.
QEMUFLAGS = -icount shift=$(if $(filter rv32,$(CHIP)),0,8),sleep=off

include Makefile

.PHONY: common
.SECONDARY:

common: $(out)/harness.o $(out)/board.o $(simulator)

# Prints what the harness measures, and then the sizes of the library's part of the image.
measure-%: $(out)/jobs/%.elf $(out)/jobs/%.library.elf $(simulator)
	@timeout 300 $(emulator) $< </dev/null
	@size $(word 2,$^) | awk 'NR == 2 { print "flash", $$1 + $$2; print "statics", $$2 + $$3 }'

$(out)/jobs/%.elf: $(out)/jobs/%.o $(out)/harness.o $(out)/board.o $(library)
	$(link) $^ -Wl,--defsym=measured_job=job_$* -o $@

# The functions that the job calls, with what they need of libc and libgcc, and nothing else.
$(out)/jobs/%.library.elf: $(out)/jobs/%.o $(library)
	$(link) -nostartfiles -Wl,--entry=0 $(library) -o $@ \
		$$(nm -u $< | sed -n 's/.* \(tryback_.*\)/-Wl,--undefined=\1/p')

$(out)/harness.o: $(here)/harness.c $(here)/clock.h board.h job.h $(headers)/tryback.h | $(out)/jobs
	$(compile) -c $< -o $@

../../build/simulate-uno: $(here)/../simulate-uno.c | $(out)/jobs
	$(CC) -O2 -Wall -Wextra -Werror $< -lsimavr -o $@

# The jobs of contests.py and model_sizes.py, which write the headers. They need more RAM than the
# smallest board has.
large = $(out)/jobs/contests $(out)/jobs/models

$(out)/jobs/contests.o: $(out)/contests.h
$(out)/jobs/models.o: $(out)/measured_model.h
$(large:=.o): $(out)/jobs/%.o: $(here)/%.c job.h $(headers)/tryback.h | $(out)/jobs
	$(compile) -I$(out) -c $< -o $@

$(large:=.elf): board_ldflags := $(subst boards/qemu.ld,$(out)/large.ld,$(board_ldflags))
$(large:=.elf): | $(out)/large.ld
measure-models: QEMUFLAGS += -global nrf51-soc.sram-size=65536

$(out)/large.ld: boards/qemu.ld | $(out)/jobs
	sed 's/LENGTH = 16K/LENGTH = 56K/' $< >$@
