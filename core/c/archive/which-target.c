/* CMakeLists.txt compiles this to learn which library suits the compiler. The answer is an error's text, so
 * nothing has to be linked or run. */

#if defined __BYTE_ORDER__ && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#  error "no target: the processor is big-endian"

#elif defined _WIN32 || defined __CYGWIN__
#  error "no target: it builds for Windows"

/* The library asks nothing of the C library but memcpy and its kin, so it suits musl too. */
#elif defined __linux__
#  if defined __x86_64__ && defined __LP64__
#    error "target: x86_64-unknown-linux-gnu"
#  elif defined __aarch64__ && defined __LP64__
#    error "target: aarch64-unknown-linux-gnu"
#  else
#    error "no target: it builds for Linux on neither x86-64 nor AArch64"
#  endif

#elif defined __APPLE__
#  if defined __aarch64__
#    error "target: aarch64-apple-darwin"
#  else
#    error "target: x86_64-apple-darwin"
#  endif

/* With -mfloat-abi=hard, floating-point numbers are passed in other registers. */
#elif defined __arm__ && defined __ARM_PCS_VFP
#  if defined __ARM_ARCH_7EM__
#    error "target: thumbv7em-none-eabihf"
#  elif (defined __ARM_ARCH_8M_MAIN__ || defined __ARM_ARCH_8_1M_MAIN__) && defined __ARM_FP
#    error "target: thumbv8m.main-none-eabihf"
#  else
#    error "no target: -mfloat-abi=hard needs a Cortex-M4F, M7F or M33F"
#  endif

#elif defined __arm__
#  if defined __ARM_ARCH_6M__ || defined __ARM_ARCH_8M_BASE__
#    error "target: thumbv6m-none-eabi"
#  elif defined __ARM_ARCH_7M__
#    error "target: thumbv7m-none-eabi"
#  elif defined __ARM_ARCH_7EM__
#    error "target: thumbv7em-none-eabi"
#  elif defined __ARM_ARCH_8M_MAIN__ || defined __ARM_ARCH_8_1M_MAIN__
#    error "target: thumbv8m.main-none-eabi"
#  else
#    error "no target: it builds for an Arm that is no Cortex-M, as it does without -mcpu"
#  endif

#elif defined __riscv
#  if __riscv_xlen != 32 || defined __riscv_32e || !defined __riscv_float_abi_soft
#    error "no target: RISC-V needs -mabi=ilp32"
#  elif !defined __riscv_div || !defined __riscv_compressed
#    error "no target: RISC-V needs the extensions M and C"
#  else
#    error "target: riscv32imc-unknown-none-elf"
#  endif

#else
#  error "no target: it builds for none of Cortex-M, RISC-V, Linux and macOS"
#endif
