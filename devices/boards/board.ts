/** How a handheld is wired. Numbers are GP pin numbers; every key pulls its pin low. */
export interface Board {
  id: string;
  name: string;
  screen: ScreenWiring;
  buttons: { a: number; b: number; x: number; y: number };
  /** `corners`: Y and B above the screen's corners, X and A below. `column`: A, B, X, Y down its right side. */
  layout: 'corners' | 'column';
  joystick?: { up: number; down: number; left: number; right: number; press: number };
  led?: { red: number; green: number; blue: number; litWhen: 'low' | 'high' };
  buzzer?: number;
  /** `sense` reads a third of the battery's voltage; `usb` is high on USB power. */
  battery?: { sense: number; usb: number };
}

export interface ScreenWiring {
  width: number;
  height: number;
  spi: number;
  sck: number;
  mosi: number;
  dc: number;
  cs: number;
  reset?: number;
  backlight?: number;
  /** The handheld is held with the panel upside down from its maker's orientation. */
  turned: boolean;
}
