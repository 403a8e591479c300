/** The choices that the set-up page and the cable page both offer. */
export const FORM_MARKUP = `
<section id="board-part">
  <h2 id="board-title">Which board do you have?</h2>
  <p class="note">For older eyes, choose a screen of 2 inches or more. On the 1.14-inch ones, the letters are only
    0.9 to 1.5 mm high.</p>
  <div id="boards" role="radiogroup" aria-labelledby="board-title"></div>
  <p class="fault" id="boards-fault" role="alert"></p>
</section>

<section id="edition-part">
  <h2 id="edition-title">Which language should it be in?</h2>
  <p class="note">For everything on the screen, and the Spelling Bee. Each language keeps its own puzzles and scores.</p>
  <fieldset id="editions" aria-labelledby="edition-title"></fieldset>
</section>

<section>
  <h2 id="languages-title">Which Wordle languages?</h2>
  <fieldset id="languages" aria-labelledby="languages-title"></fieldset>
  <label class="chip" id="meanings-chip"><input type="checkbox" id="meanings" checked>What English words mean</label>
  <h3>Your own Wordle lists</h3>
  <p class="note">A text file or a spreadsheet saved as CSV, just as it is. Its five-letter words become the answers.</p>
  <ul id="own-lists"></ul>
  <label class="picker"><input type="file" id="lists" multiple>Add a word list</label>
  <p class="refused" id="lists-refused" role="alert"></p>
  <p class="fault" id="lists-fault" role="alert"></p>
</section>

<section>
  <h2>Is it a gift?</h2>
  <p class="note" id="gift-note"></p>
  <div class="fields">
    <div>
      <label for="owner">Their name <small>shown above the games</small></label>
      <input id="owner" aria-describedby="owner-count owner-fault">
      <small class="count" id="owner-count"></small>
      <p class="fault" id="owner-fault" role="alert"></p>
    </div>
    <div>
      <label for="greeting">A greeting <small>shown when it is first switched on</small></label>
      <textarea id="greeting" rows="4" aria-describedby="greeting-count greeting-fault"></textarea>
      <small class="count" id="greeting-count"></small>
      <p class="fault" id="greeting-fault" role="alert"></p>
    </div>
  </div>
  <div id="preview">
    <canvas id="preview-start" role="img" aria-label="The first screen"></canvas>
    <canvas id="preview-games" role="img" aria-label="The list of games"></canvas>
    <button type="button" id="preview-next">Next screen</button>
    <small id="preview-note"></small>
  </div>
  <fieldset id="first-settings">
    <legend><h3>Their first settings</h3></legend>
    <p class="note">They can change these on the handheld. Their own choice then stays, also after an update.</p>
    <label class="chip"><input type="checkbox" id="large-text"><span>Large text
      <small>bold letters, easier to read</small></span></label>
    <label class="chip"><input type="checkbox" id="no-holds"><span>Holds off
      <small>no button has to be held down</small></span></label>
    <label class="chip"><input type="checkbox" id="quick-keys"><span>Quick keys
      <small>fewer presses to spell in the Bee</small></span></label>
    <label>Wordle starts in <select id="first-language"></select></label>
  </fieldset>
  <h3>Their Spelling Bee</h3>
  <div class="fields">
    <div>
      <label for="firstBee">The first puzzle <small>seven letters, the centre one first</small></label>
      <input id="firstBee" autocapitalize="off" spellcheck="false" aria-describedby="firstBee-count firstBee-fault">
      <small class="count" id="firstBee-count"></small>
      <p class="fault" id="firstBee-fault" role="alert"></p>
    </div>
    <div>
      <label for="words">Your own words, which will score
        <small>each of 4 to 15 letters, at most 7 of them different</small></label>
      <textarea id="words" rows="3" autocapitalize="off" spellcheck="false"
        aria-describedby="words-count words-report words-fault"></textarea>
      <small class="count" id="words-count"></small>
      <p class="fault" id="words-fault" role="alert"></p>
      <div id="words-report"></div>
      <label class="picker"><input type="file" id="words-file">Take them from a file</label>
      <p class="refused" id="words-refused" role="alert"></p>
    </div>
  </div>
</section>

<section id="card-part">
  <h2>A card to go with it</h2>
  <p class="note">One page that says how to play, with this board's own screens and buttons.</p>
  <button type="button" id="print">Print the card</button>
  <p class="refused" id="print-fault" role="alert"></p>
</section>
`;
