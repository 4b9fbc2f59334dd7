//! A USB serial port. Its interrupt answers the computer, even during a long job.

use core::cell::RefCell;

use critical_section::Mutex;
use oddsmith_firmware::runtime::{INBOX, sleep_until};
use rp2040_hal::pac::{self, interrupt};
use rp2040_hal::usb::UsbBus;
use usb_device::bus::UsbBusAllocator;
use usb_device::prelude::{StringDescriptors, UsbDevice, UsbDeviceBuilder, UsbVidPid};
use usbd_serial::{SerialPort, USB_CLASS_CDC};

/// The pair that V-USB shares out to serial ports which need no driver of their own.
const ID: UsbVidPid = UsbVidPid(0x16c0, 0x27dd);
const PACKET_BYTES: u8 = 64;

static PORT: Mutex<RefCell<Option<Port>>> = Mutex::new(RefCell::new(None));

struct Port {
    device: UsbDevice<'static, UsbBus>,
    serial: SerialPort<'static, UsbBus>,
    has_received: bool,
}

pub fn start(bus: UsbBus) {
    let bus = cortex_m::singleton!(: UsbBusAllocator<UsbBus> = UsbBusAllocator::new(bus))
        .expect("the port starts once");
    let serial = SerialPort::new(bus);
    let device = UsbDeviceBuilder::new(bus, ID)
        .device_class(USB_CLASS_CDC)
        .strings(&[StringDescriptors::default().product("oddsmith")])
        // With the default of 8 bytes, Windows may fail to find an RP2040.
        .and_then(|builder| builder.max_packet_size_0(PACKET_BYTES))
        .expect("USB allows these")
        .build();
    let port = Port {
        device,
        serial,
        has_received: false,
    };
    critical_section::with(|section| PORT.replace(section, Some(port)));
    // SAFETY: no critical section relies on this interrupt being masked.
    unsafe { pac::NVIC::unmask(pac::Interrupt::USBCTRL_IRQ) };
}

/// Most terminals raise DTR when they open a port. The others show themselves by their first key.
pub fn wait_for_terminal() {
    sleep_until(|| with_port(|port| port.serial.dtr() || port.has_received).then_some(()));
}

pub fn send(byte: u8) {
    sleep_until(|| with_port(|port| port.serial.write(&[byte]).ok()));
}

#[interrupt]
fn USBCTRL_IRQ() {
    with_port(|port| {
        port.device.poll(&mut [&mut port.serial]);
        let mut packet = [0; PACKET_BYTES as usize];
        while let Ok(count) = port.serial.read(&mut packet) {
            port.has_received = true;
            for &byte in &packet[..count] {
                INBOX.push(byte);
            }
        }
    });
}

fn with_port<T>(action: impl FnOnce(&mut Port) -> T) -> T {
    critical_section::with(|section| {
        let mut port = PORT.borrow_ref_mut(section);
        action(port.as_mut().expect("the port has started"))
    })
}
