// usage: node emulate.js FILE.uf2 [--no-dtr]
// Runs the file on rp2040js, with its USB serial port on standard input and output. Anything that the
// emulator does not know ends the run: a register, an instruction, or a call of the boot ROM.

import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { Simulator } from "rp2040js";
import { flashed, startBootLoader } from "./boot-rom.js";
import { Terminal } from "./terminal.js";

const HARD_FAULT = 3;
const ROM_END = 0x4000;
const WATCHDOG = 0x40058000;
const INSTRUCTIONS_BETWEEN_INPUTS = 100_000;

/** The registers that the HAL touches and rp2040js lacks. */
const HARMLESS = [
  // It first zeroes every register of the USB controller, and later reads USB_MUXING to set two bits.
  /^USB: Unimplemented peripheral write to \w+: 0x0$/,
  /^USB: Unimplemented peripheral read from 0x74$/,
];

const [, , path = "", option] = process.argv;
const flash = flashed(readFileSync(path));
const raisesDtr = option !== "--no-dtr";

/** @type {number[]} */
const typed = [];
let wake = () => {};
let wasCtrlA = false;
// Ctrl-C must reach the board, so the way out is QEMU's: Ctrl-A and then X.
if (process.stdin.isTTY) process.stdin.setRawMode(true);
process.stdin.on("data", (bytes) => {
  for (const key of Buffer.from(bytes).toString("latin1")) {
    if (wasCtrlA && key.toLowerCase() === "x") process.exit();
    wasCtrlA = key === "\x01";
    if (!wasCtrlA) typed.push(key.charCodeAt(0));
  }
  wake();
});

/** The chip, from one reset to the next. */
class Pico {
  /** @param {Uint8Array} ram What the last run left there. */
  constructor(ram) {
    const { rp2040: chip, clock } = new Simulator();
    this.chip = chip;
    this.clock = clock;
    this.isAsleep = false;
    this.wasReset = false;

    chip.logger = { debug() {}, info() {}, warn: complain, error: complain };
    chip.flash.set(flash);
    chip.sram.set(ram);
    // rp2040js leaves these two to its user.
    chip.onBreak = () => chip.core.exceptionEntry(HARD_FAULT);
    Object.assign(chip.findPeripheral(WATCHDOG), { onWatchdogTrigger: () => this.reset() });

    this.terminal = new Terminal(chip.usbCtrl, raisesDtr, (bytes) => process.stdout.write(bytes));
    startBootLoader(chip);
  }

  reset() {
    this.wasReset = true;
  }

  /** Runs for a while. Returns false if nothing more can happen without input. */
  run() {
    this.terminal.sendFrom(typed);
    const { core } = this.chip;
    for (let count = 0; count < INSTRUCTIONS_BETWEEN_INPUTS && !this.wasReset; count++) {
      // The sleep is kept here, since rp2040js would take a masked interrupt that ends it.
      this.isAsleep &&= (core.pendingInterrupts & core.enabledInterrupts) === 0;
      if (!this.isAsleep) {
        this.step();
      } else if (this.clock.nanosToNextAlarm > 0) {
        this.clock.tick(this.clock.nanosToNextAlarm);
      } else {
        return this.terminal.isOpen && typed.length > 0;
      }
    }
    return true;
  }

  step() {
    const { core, clkSys } = this.chip;
    if (core.PC < ROM_END) complain("ROM", "the image called it");
    this.clock.tick((core.executeInstruction() * 1e9) / clkSys);
    this.isAsleep = core.waiting;
    core.waiting = false;
  }
}

/**
 * @param {string} part
 * @param {string} message
 */
function complain(part, message) {
  const text = `${part}: ${message}`;
  if (!HARMLESS.some((pattern) => pattern.test(text))) throw new Error(text);
}

/** Node ends by itself once the chip waits for input that has ended. */
async function main() {
  let pico = new Pico(new Uint8Array());
  for (;;) {
    if (pico.wasReset) pico = new Pico(pico.chip.sram);
    await (pico.run() ? setImmediate() : new Promise((resolve) => (wake = () => resolve(undefined))));
  }
}

main();
