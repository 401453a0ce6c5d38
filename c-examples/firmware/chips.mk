# For each CHIP: Rust's name for it, its folder in the bundle, its C compiler and flags, its emulator.

ifeq ($(CHIP),cortex-m0)
rust_target = thumbv6m-none-eabi
bundle_folder = cortex-m0
cpu = -mcpu=cortex-m0 -mthumb
machine = qemu-system-arm -M microbit

else ifeq ($(CHIP),cortex-m3)
rust_target = thumbv7m-none-eabi
bundle_folder = cortex-m3
cpu = -mcpu=cortex-m3 -mthumb
machine = qemu-system-arm -M mps2-an385

else ifeq ($(CHIP),cortex-m4f)
rust_target = thumbv7em-none-eabihf
bundle_folder = cortex-m4/fpv4-sp-d16-hard
cpu = -mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16
machine = qemu-system-arm -M mps2-an386

else ifeq ($(CHIP),cortex-m33)
rust_target = thumbv8m.main-none-eabihf
bundle_folder = cortex-m33/fpv5-sp-d16-hard
cpu = -mcpu=cortex-m33 -mthumb -mfloat-abi=hard -mfpu=fpv5-sp-d16
machine = qemu-system-arm -M mps2-an505
flash_origin = 0x10000000
ram_origin = 0x30000000

else ifeq ($(CHIP),rv32)
rust_target = riscv32imc-unknown-none-elf
bundle_folder = esp32c3
compiler = riscv64-unknown-elf-gcc --specs=picolibc.specs
cpu = -march=rv32imc -mabi=ilp32
machine = qemu-system-riscv32 -M virt -bios none
flash_origin = 0x80000000
flash_length = 512K
ram_origin = 0x80080000

else ifneq ($(origin rust_target),file)
$(error CHIP is cortex-m0, cortex-m3, cortex-m4f, cortex-m33 or rv32)
endif

compiler ?= arm-none-eabi-gcc --specs=nano.specs
flash_origin ?= 0
flash_length ?= 256K
ram_origin ?= 0x20000000

board ?= boards/qemu.c
board_ldflags ?= -nostartfiles -T boards/qemu.ld -Wl,--fatal-warnings \
	-Wl,--defsym=FLASH_ORIGIN=$(flash_origin),--defsym=FLASH_LENGTH=$(flash_length) \
	-Wl,--defsym=RAM_ORIGIN=$(ram_origin)
emulator ?= $(machine) $(QEMUFLAGS) -display none -monitor none -serial none -nic none \
	-chardev stdio,id=console -semihosting-config enable=on,chardev=console -kernel
