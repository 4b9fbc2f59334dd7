/* The STM32F410RB, which has the least of every STM32F4 on a Nucleo-64. */
MEMORY
{
  FLASH : ORIGIN = 0x08000000, LENGTH = 128K
  RAM : ORIGIN = 0x20000000, LENGTH = 32K
}
