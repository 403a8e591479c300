import * as assert from 'uvu/assert';
import { BOARDS } from '../../../devices/boards/boards.ts';
import { ask, enter, found, guess, inBrowsers, noticed, openBee, pickBoard, picture, press, until } from './browser.ts';

const IS_LIT = "/\\((1|0\\.[6-9])/.test(document.getElementById('screen').style.filter)";

const game = (page) => ask(page, 'hivecade.status().game');
const takesTyping = (page) => ask(page, 'hivecade.type("")');
const typed = (page) => ask(page, 'hivecade.status().typed');
const holdsJust = (page, wanted) =>
  page.waitForFunction(
    (keys) => [...document.querySelectorAll('.held')].map(({ dataset }) => dataset.stick).join() === keys,
    wanted,
  );

async function middleOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

inBrowsers('The controls of the page', (test, browserName) => {
  // Playwright has no fingers in Firefox.
  const touch = browserName === 'Chromium' ? 'tap' : 'click';

  test('mouse and touch press the buttons, and keys type a word', async ({ open }) => {
    const page = await open();
    await ask(page, 'hivecade.open("launcher")');
    const start = await picture(page);
    await page.click('[data-button=a]');
    assert.ok((await picture(page)) !== start);
    await page[touch]('[data-button=x]');
    assert.ok((await picture(page)) === start);
    await openBee(page);
    await press(page, 'c o t Backspace i n Enter');
    assert.equal(await found(page), ['coin']);
  });

  test('on every board, either way up, arrows move, Enter chooses, and Escape opens and closes', async ({ open }) => {
    const page = await open();
    for (const turned of [false, true]) {
      await ask(page, `hivecade.restore(['settings|1|0||{"turned":${turned}}'])`);
      for (const { id } of BOARDS) {
        await pickBoard(page, id);
        await ask(page, 'hivecade.open("pong"), hivecade.open("launcher")');
        await press(page, 'Escape ArrowRight ArrowRight ArrowLeft Enter');
        assert.is(await game(page), 'snake', id);
        const title = await picture(page);
        await press(page, 'Escape');
        assert.ok((await picture(page)) !== title, id);
        await press(page, 'ArrowDown Enter Escape Escape');
        assert.ok((await picture(page)) === title, `Escape leaves Help, then the menu, on ${id}`);
        await press(page, 'Escape ArrowDown ArrowDown ArrowDown ArrowUp Space');
        assert.is(await game(page), 'launcher', id);
      }
    }
  });

  test('a letter presses the button marked with it, unless it is part of a word', async ({ open }) => {
    const page = await open();
    // Or else a slow machine could leave a gap in the word.
    await page.evaluate('performance.now = () => 0; 0');
    await press(page, 'b');
    await page.keyboard.type('crab');
    assert.is(await game(page), 'launcher');
    await press(page, 'Escape');
    await ask(page, `hivecade.restore(['settings|1|0||{"turned":true}']), hivecade.open('pong')`);
    // Turned over, the screen says "X Play" and "A Back".
    await press(page, 'x');
    assert.is(await ask(page, 'hivecade.status().stage'), 'play');
    await ask(page, 'hivecade.open("pong")');
    await press(page, '1');
    assert.is(await game(page), 'launcher');
  });

  test('letters press their buttons wherever no word is being spelt', async ({ open }) => {
    const page = await open();
    await page.evaluate('window.time = 0; performance.now = () => time; 0');
    await ask(page, 'hivecade.open("pong"), hivecade.press("b")');
    await press(page, 'q');
    await page.keyboard.down('a');
    await page.waitForSelector('[data-button=a].held');
    await page.keyboard.up('a');

    await ask(page, 'hivecade.open("wordle", 7)');
    for (const word of ['crane', 'moist', 'bulky', 'fudge', 'whelp', 'vixen'])
      await ask(page, `hivecade.guess("${word}")`);
    await until(async () => /won|lost/.test(await ask(page, 'hivecade.status().state')));
    await page.evaluate('time += 5000');
    await press(page, 'y');
    assert.ok(await ask(page, 'hivecade.status().dialog'), 'Y opens the statistics');
  });

  test('Cmd lets go of every key, as macOS sends no key-up under it', async ({ open }) => {
    const page = await open();
    await page.keyboard.down('ArrowRight');
    await page.waitForSelector('.held');
    await press(page, 'Meta');
    await page.waitForSelector('.held', { state: 'detached' });
  });

  test('letters reach the game whole, however they were typed', async ({ open }) => {
    const page = await open();
    await ask(page, 'hivecade.open("wordle")');
    await enter(page, 'var heard = "", type = hivecade.type; hivecade.type = (text) => (heard += text, type(text))');
    for (const init of [{ key: 'ß' }, { key: 'Œ', altKey: true }, { key: 'é', code: 'Digit2' }, { key: "'" }]) {
      await page.dispatchEvent('#typing', 'keydown', init);
    }
    await page.keyboard.insertText('e\u0302');
    assert.is(await ask(page, 'heard'), "ßœé'ê");
  });

  test('the key that wakes the screen does nothing else, and a click wakes it too', async ({ open }) => {
    const page = await open();
    await ask(page, 'hivecade.open("wordle")');
    for (const [key, idleMs] of [
      ['c', 130_000],
      ['Backspace', 310_000],
    ]) {
      await press(page, 'r');
      const before = await typed(page);
      await enter(page, `delay(${idleMs})`);
      await page.waitForFunction(`!${IS_LIT}`);
      await press(page, key);
      assert.is(await typed(page), before);
    }
    assert.is(await typed(page), 'rr');
    await enter(page, 'delay(310000)');
    await page.waitForFunction(`!${IS_LIT}`);
    await page.click('#screen');
    await page.waitForFunction(IS_LIT);
  });

  test('a clicked control leaves the keys to the game', async ({ open }) => {
    const page = await open();
    await ask(page, 'hivecade.open("launcher")');
    await page.dispatchEvent('#board', 'pointerdown');
    await page.focus('#board');
    await press(page, 'ArrowRight');
    await page.click('#sound');
    await press(page, 'Enter');
    assert.equal([await page.inputValue('#board'), await game(page)], [BOARDS[0].id, 'bee']);
  });

  test('no key changes the board while its picker is closed', async ({ open }) => {
    const page = await open();
    for (const key of ['ArrowRight', 'End', 'w', 'ArrowDown']) {
      await press(page, 'Tab');
      await page.focus('#board');
      await press(page, key);
      assert.is(await page.inputValue('#board'), BOARDS[0].id, key);
    }
  });

  test('the joystick follows a thumb that slides, and is pushed in only by one that does not', async ({ open }) => {
    const page = await open();
    await pickBoard(page, 'waveshare-lcd-1.3');
    await ask(page, 'hivecade.open("launcher")');
    for (const stick of ['left', 'press', 'right', 'up']) {
      const { x, y } = await middleOf(page, `[data-stick=${stick}]`);
      await page.mouse.move(x, y);
      if (stick === 'left') await page.mouse.down();
      await holdsJust(page, stick === 'press' ? '' : stick);
    }
    await page.mouse.up();
    await holdsJust(page, '');
    assert.is(await game(page), 'launcher');
    await page[touch]('[data-stick=press]');
    assert.is.not(await game(page), 'launcher');
  });

  if (touch === 'tap') {
    test('two fingers on Y and B pause', async ({ open, context }) => {
      const page = await open();
      await openBee(page);
      const touchPoints = [
        { id: 0, ...(await middleOf(page, '[data-button=y]')) },
        { id: 1, ...(await middleOf(page, '[data-button=b]')) },
      ];
      const touchscreen = await context.newCDPSession(page);
      await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await until(async () => !(await takesTyping(page)));
      await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await press(page, 'Enter');
      assert.ok(await takesTyping(page), 'the first item resumes');
    });
  }

  test('the console keeps variables, shows text as text, and stops and starts the program', async ({ open }) => {
    const page = await open();
    await openBee(page);
    await enter(page, 'const word = "coin"');
    await enter(page, 'hivecade.guess(word)');
    assert.is(await enter(page, '"<b>text</b>"'), "'<b>text</b>'");
    assert.match(await enter(page, '.mem'), 'total: 184320');
    assert.is(await enter(page, '.reset'), 'soft reset');
    await press(page, 'Enter');
    await noticed(page, 'The program is stopped');
    await enter(page, '.load');
    await guess(page, 'sonic');
    assert.equal([await found(page), await ask(page, 'typeof word')], [['coin', 'sonic'], 'undefined']);
  });
});
