# `make` builds the library and the test program with the sanitizers, and runs it.
# `make ROWS=knight` runs only the rows whose names hold that word.
# `make valgrind` runs each init of the release library on an uninitialised workspace.

HOST := $(shell rustc --print host-tuple)
OUT := ../../build/sanitized
TARGET_DIR := ../../target/sanitized
CFLAGS := -O1 -g -std=c11 -D_POSIX_C_SOURCE=200809L -Wall -Wextra -Werror -pthread \
	-fsanitize=address,undefined -fno-sanitize-recover=all -I../../include
SOURCES := $(filter-out sequence.c,$(wildcard *.c rows/*.c))
OBJECTS := $(SOURCES:%.c=$(OUT)/%.o)

.PHONY: run covered valgrind FORCE

run: $(OUT)/test covered
	$< $(ROWS)

# Fails, and names them, if the header has functions or size macros that the test leaves out.
covered: $(OBJECTS)
	@{ nm --undefined-only --format=just-symbols $^; grep -oh 'TRYBACK_\w*' $(SOURCES); } >$(OUT)/used
	@! grep -oP '^(\w[\w ]* \*?\Ktryback_\w+(?=\()|#define \KTRYBACK_\w+_(WORDS|BYTES)(?! \d))' \
		../../include/tryback.h | grep -vxFf $(OUT)/used

# The dev profile has debug assertions, which check overflow and what unsafe code requires. Linking
# std gives them a panic handler that prints.
$(TARGET_DIR)/$(HOST)/debug/libtryback.a: FORCE
	RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zsanitizer=address cargo rustc -q --manifest-path ../../Cargo.toml \
		--lib --crate-type staticlib --target $(HOST) --target-dir $(TARGET_DIR) \
		--config profile.dev.opt-level=1 -- -Zunstable-options --extern force:std

$(OUT)/%.o: %.c $(wildcard *.h) ../../include/tryback.h
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -c $< -o $@

$(OUT)/test: $(OBJECTS) $(TARGET_DIR)/$(HOST)/debug/libtryback.a
	$(CC) $(CFLAGS) $^ -lm -ldl -o $@

valgrind:
	$(MAKE) -C ../.. static
	@mkdir -p $(OUT)
	$(CC) $(filter-out -O1 -fsanitize=% -fno-sanitize%,$(CFLAGS)) $(SOURCES) ../../build/libtryback.a -o $(OUT)/plain
	valgrind --quiet --error-exitcode=1 $(OUT)/plain
