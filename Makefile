# Builds, installs and packs tryback as a C library, for Linux and for chips. CMakeLists.txt is the
# portable build, and docs/install.md is the guide to both.
#
#   make                              build/libtryback.a and build/libtryback.so
#   make install PREFIX=DIR           those, the header, tryback.pc and a CMake package
#   make TARGET=thumbv6m-none-eabi    build/thumbv6m-none-eabi/libtryback.a
#   make dist                         build/tryback-VERSION.zip, with archives for the common chips
#   make release                      build/release, with that and every other release file
#   make header                       refreshes include/tryback.h from src/ffi

PREFIX ?= /usr/local
# The shell does not expand a `~` in quotes.
override PREFIX := $(if $(filter /% ~/%,$(firstword $(PREFIX))),,$(CURDIR)/)$(PREFIX:~/%=$(HOME)/%)
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DOCDIR ?= $(PREFIX)/share/doc/tryback
CARGO ?= cargo
CARGO_TARGET_DIR ?= target

# These have names that the environment often holds, so only the command line sets them.
TARGET =
BUILD = build
# Chips get the small build, and targets with an operating system the fast one.
PROFILE = $(if $(findstring -none,$(TARGET)),firmware,release)

VERSION := $(shell sed -n 's/^version *= *"\(.*\)"/\1/p' Cargo.toml | head -n 1)
# Releases are compatible as Cargo has it: within a major version, or before 1.0 within a minor one.
major := $(word 1,$(subst ., ,$(VERSION)))
ABI_VERSION := $(if $(filter 0,$(major)),$(basename $(VERSION)),$(major))
SONAME := libtryback.so.$(ABI_VERSION)

# The prefix of the binutils that understand TARGET.
ifneq ($(filter thumb%,$(TARGET)),)
CROSS_COMPILE ?= arm-none-eabi-
else ifneq ($(filter riscv32%-none-elf,$(TARGET)),)
CROSS_COMPILE ?= riscv64-unknown-elf-
else ifeq ($(TARGET),avr-none)
CROSS_COMPILE ?= avr-
else ifneq ($(findstring -linux-,$(TARGET)),)
CROSS_COMPILE ?= $(subst -unknown-,-,$(TARGET))-
endif
OBJCOPY ?= $(CROSS_COMPILE)objcopy
ifeq ($(origin AR),default)
AR = $(CROSS_COMPILE)ar
endif
ifeq ($(origin CC),default)
CC = $(if $(CROSS_COMPILE),$(CROSS_COMPILE)gcc,cc)
endif

out := $(BUILD)$(TARGET:%=/%)
cargo_archive := $(CARGO_TARGET_DIR)$(TARGET:%=/%)/$(PROFILE:dev=debug)/libtryback.a
cargo_rustc := $(CARGO) rustc --lib --crate-type staticlib --features panic-handler \
	--profile $(PROFILE) --target-dir '$(CARGO_TARGET_DIR)' $(TARGET:%=--target %) $(CARGOFLAGS)

# The archive is one object, even in a debug build.
ifeq ($(PROFILE),dev)
cargo_rustc += --config profile.dev.lto=true --config profile.dev.codegen-units=1 \
	--config profile.dev.incremental=false --config profile.dev.debug=true --config 'profile.dev.panic="abort"'
endif

# Bare-metal objects have no stack note, and GNU ld warns about them if any other object has one.
objcopy_options := $(if $(findstring -none,$(TARGET)),-R .note.GNU-stack)

# rustup has no `core` for AVR. Cargo builds one from rust-src, which is not yet a stable feature,
# unless firmware/install-tools has already done so.
ifeq ($(TARGET),avr-none)
cargo_rustc := RUSTFLAGS='$(strip $(RUSTFLAGS) -Ctarget-cpu=atmega328p)' $(cargo_rustc)
ifeq ($(wildcard $(shell $(or $(RUSTC),$(CARGO_BUILD_RUSTC),rustc) --print sysroot)/lib/rustlib/avr-none),)
cargo_rustc := RUSTC_BOOTSTRAP=1 $(cargo_rustc) -Zbuild-std=core
endif
endif

.PHONY: all static shared install uninstall dist release header clean
.DELETE_ON_ERROR:

all: static $(if $(TARGET),,shared)
shared: $(out)/libtryback.so

# Cargo knows what is stale, and the script leaves an unchanged archive alone. Only CMake needs the
# separate object, but with the same options the two builds can share Cargo's results.
static:
ifeq ($(TARGET)$(shell uname -s),Darwin)
	$(error This Makefile needs ELF tools. On macOS, build with CMake as docs/install.md describes)
endif
	$(cargo_rustc) -- --emit=obj
	@OBJCOPY='$(OBJCOPY)' AR='$(AR)' packaging/slim-archive '$(cargo_archive)' '$(out)/libtryback.a' $(objcopy_options)

$(out)/libtryback.a: static ;

$(out)/libtryback.so: $(out)/libtryback.a
	$(CC) -shared $(LDFLAGS) -Wl,-soname,$(SONAME),--no-undefined,--gc-sections \
		-Wl,--whole-archive $< -Wl,--no-whole-archive -o $@
	ln -sf libtryback.so $(out)/$(SONAME)

lib = $(DESTDIR)$(LIBDIR)
fill_in = sed -e 's|@VERSION@|$(VERSION)|g; s|@ABI_VERSION@|$(ABI_VERSION)|g' \
	-e "s|@LIB_TO_INCLUDE@|$$(realpath -ms --relative-to='$(LIBDIR)' '$(INCLUDEDIR)')|g" \
	-e 's|@DROP_UNUSED@|-Wl,--gc-sections|g'

# Under sudo there is often no Cargo, and then what `make` has built is installed as it is.
install: $(if $(shell command -v $(CARGO)),all)
	install -d '$(DESTDIR)$(INCLUDEDIR)' '$(lib)/pkgconfig' '$(lib)/cmake/tryback' '$(DESTDIR)$(DOCDIR)'
	install -m 644 LICENSE-* '$(DESTDIR)$(DOCDIR)'
	install -m 644 include/tryback.h '$(DESTDIR)$(INCLUDEDIR)'
	install -m 644 $(out)/libtryback.a '$(lib)'
ifeq ($(TARGET),)
	install -m 755 $(out)/libtryback.so '$(lib)/libtryback.so.$(VERSION)'
	ln -sf libtryback.so.$(VERSION) '$(lib)/$(SONAME)'
	ln -sf $(SONAME) '$(lib)/libtryback.so'
endif
	$(fill_in) packaging/tryback.pc.in >'$(lib)/pkgconfig/tryback.pc'
	$(fill_in) packaging/tryback-config.cmake.in >'$(lib)/cmake/tryback/tryback-config.cmake'
	$(fill_in) packaging/tryback-config-version.cmake.in >'$(lib)/cmake/tryback/tryback-config-version.cmake'

uninstall:
	rm -f '$(DESTDIR)$(INCLUDEDIR)/tryback.h' '$(lib)/pkgconfig/tryback.pc'
	rm -f '$(lib)/libtryback.a' '$(lib)'/libtryback.so*
	rm -rf '$(lib)/cmake/tryback'
	rm -f '$(DESTDIR)$(DOCDIR)'/LICENSE-APACHE '$(DESTDIR)$(DOCDIR)'/LICENSE-MIT

dist:
	+MAKE='$(MAKE)' packaging/bundle $(VERSION) $(BUILD)

release:
	packaging/release

# Copies the header that build.rs has generated.
header:
	cp "$$($(CARGO) check --message-format=json | sed -n '/[#/]tryback[@#]\|"package_id":"path+/s/.*"out_dir":"\([^"]*\)".*/\1/p')/tryback.h" include/

clean:
	rm -rf $(BUILD)
