import * as fc from 'fast-check';
import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { screenshot } from '../../../devices/virtual/screenshot.ts';
import { Command, St7789 } from '../../../devices/virtual/st7789.ts';

function connect(width = 240, height = 135) {
  const clock = { now: 0 };
  const panel = new St7789({ width, height }, () => clock.now);
  const send = (command, ...data) => {
    panel.receiveByte(command, false);
    panel.receive(Uint8Array.from(data), true);
  };
  const span = (from, to) => [from >> 8, from, to >> 8, to];
  const open = (x, y, across, down) => {
    send(Command.CASET, ...span(x, x + across - 1));
    send(Command.RASET, ...span(y, y + down - 1));
    send(Command.RAMWR);
  };
  const wake = (madctl) => {
    send(Command.SLPOUT);
    clock.now += 5;
    send(Command.COLMOD, 0x55);
    send(Command.MADCTL, madctl);
    send(Command.INVON);
    send(Command.DISPON);
  };
  return { clock, panel, send, open, wake };
}

test('each glass lies at its own offsets, either way up', () => {
  for (const [width, height, madctl, x, y] of [
    [240, 135, 0x70, 40, 53],
    [240, 135, 0xb0, 40, 52],
    [240, 240, 0x70, 0, 0],
    [240, 240, 0xb0, 80, 0],
    [320, 240, 0xb0, 0, 0],
  ]) {
    const { panel, open, wake } = connect(width, height);
    wake(madctl);
    open(x, y, width + 1, height);
    panel.receive(Uint8Array.of(0x12, 0x34), true, (width + 1) * height);
    assert.ok(panel.pixels().every((colour) => colour === 0x1234));
    assert.equal([panel.pixelsOffGlass, panel.violations], [height, []]);
  }
});

test('pixels sent in bulk, however split, equal pixels sent byte by byte', async () => {
  const window = fc.tuple(fc.nat(300), fc.nat(200), fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 9 }));
  const sends = fc.array(fc.tuple(fc.uint8Array({ maxLength: 30 }), fc.nat(20)));
  const property = fc.property(window, sends, (area, pieces) => {
    const [bulk, single] = [connect(), connect()].map(({ panel, open, wake }) => {
      wake(0x70);
      open(...area);
      return panel;
    });
    for (const [bytes, count] of pieces) {
      bulk.receive(bytes, true, count);
      for (const byte of Array(count)
        .fill([...bytes])
        .flat())
        single.receiveByte(byte, true);
    }
    assert.ok(Buffer.from(bulk.pixels().buffer).equals(Buffer.from(single.pixels().buffer)));
    assert.equal([bulk.bytesSent, bulk.pixelsOffGlass], [single.bytesSent, single.pixelsOffGlass]);
  });
  await fc.assert(property, { seed: 1 });
});

test('only a changed pixel is timed, and the picture needs inversion and a woken panel', () => {
  const { clock, panel, send, open, wake } = connect();
  wake(0x70);
  for (clock.now of [200, 300]) {
    open(40, 53, 1, 1);
    panel.receive(Uint8Array.of(0xf8, 0), true);
  }
  assert.is(panel.lastPixelAt, 200);
  assert.equal([...PNG.sync.read(screenshot(panel, 2)).data.subarray(4, 12)], [255, 0, 0, 255, 0, 0, 0, 255]);
  send(Command.INVOFF);
  assert.is(panel.pixels()[0], 0x07ff);
  send(Command.SLPIN);
  assert.is(panel.pixels()[0], 0);
});

test('a pause shorter than the datasheet asks is recorded', () => {
  for (const [first, second, ms, rule] of [
    [Command.SWRESET, Command.INVON, 5, 'a command within 5 ms of reset'],
    [Command.SLPOUT, Command.INVON, 5, 'a command within 5 ms of SLPOUT'],
    [Command.SLPIN, Command.INVON, 5, 'a command within 5 ms of SLPIN'],
    [Command.SWRESET, Command.SLPOUT, 120, 'SLPOUT within 120 ms of reset'],
    [Command.SLPIN, Command.SLPOUT, 120, 'SLPOUT within 120 ms of SLPIN'],
    [Command.SLPOUT, Command.SLPIN, 120, 'SLPIN within 120 ms of SLPOUT'],
  ]) {
    const violationsAfter = (pause) => {
      const { clock, panel, send } = connect();
      send(first);
      clock.now += pause;
      send(second);
      return panel.violations;
    };
    assert.equal([violationsAfter(ms - 0.1), violationsAfter(ms)], [[rule], []]);
  }
});

test.run();
