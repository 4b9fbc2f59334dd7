// The computer's side of the USB serial port. It mends two ways in which rp2040js differs from a real one.

import { createSetupPacket, DataDirection, SetupRecipient, SetupType, USBCDC } from "rp2040js";

const SET_CONTROL_LINE_STATE = 0x22;

export class Terminal {
  /**
   * @param {import("rp2040js").RPUSBController} usb
   * @param {boolean} raisesDtr
   * @param {(bytes: Uint8Array) => void} show
   */
  constructor(usb, raisesDtr, show) {
    this.isOpen = false;
    this.port = new USBCDC(usb);
    this.port.onSerialData = show;

    // rp2040js forgets an endpoint that was ready to receive before it knew what that endpoint is for.
    const offerInput = usb.onEndpointRead;
    /** @type {Map<number, number>} */
    const ready = new Map();
    usb.onEndpointRead = (endpoint, size) => ready.set(endpoint, size);

    this.port.onDeviceConnected = () => {
      usb.onEndpointRead = offerInput;
      for (const [endpoint, size] of ready) offerInput?.(endpoint, size);
      usb.sendSetupPacket(dtrRequest(raisesDtr));
      this.isOpen = true;
    };
  }

  /**
   * Takes as many of the bytes as the port has room for.
   * @param {number[]} typed
   */
  sendFrom(typed) {
    if (!this.isOpen) return;
    const { size, itemCount } = this.port.txFIFO;
    for (const byte of typed.splice(0, size - itemCount)) this.port.sendSerialByte(byte);
  }
}

/**
 * rp2040js sends this to the device, where usbd-serial heeds it only at the interface.
 * @param {boolean} dtr
 */
function dtrRequest(dtr) {
  return createSetupPacket({
    dataDirection: DataDirection.HostToDevice,
    type: SetupType.Class,
    recipient: SetupRecipient.Interface,
    bRequest: SET_CONTROL_LINE_STATE,
    wValue: Number(dtr),
    wIndex: 0,
    wLength: 0,
  });
}
