// Fourcast's elements, under the MIT licence. Generated from service/playground/site/elements.
var Mn=Object.defineProperty;var jn=(o,e)=>{for(var t in e)Mn(o,t,{get:e[t],enumerable:!0})};function w(o,e){for(let[t,n]of Object.entries(e))o.setAttribute(t,String(n));return o}function d(o,e,...t){let n=w(document.createElement(o),e);return n.append(...t),n}function p(o,e,...t){let n=w(document.createElementNS("http://www.w3.org/2000/svg",o),e);return n.append(...t),n}function O(o,e){o.textContent!==e&&(o.textContent=e)}function ut(o){function e(r,l){let u=o.getElementById(r);if(!(u instanceof l))throw new TypeError(`There is no ${l.name} #${r}.`);return u}function t(r){return e(r,HTMLElement)}function n(r,l){O(t(r),l)}function s(r,...l){let u=t(r),h=d("div",{},...l.flatMap(f=>f?[" ",f]:[]).slice(1)),m=u.innerHTML!==h.innerHTML;return m&&u.replaceChildren(...h.childNodes),m}function i(r,l){w(t(r),{"aria-disabled":!l})}function a(r,l){let u=t(r);u.addEventListener("click",()=>{u.getAttribute("aria-disabled")!=="true"&&l()})}function c(r,l){let u=o.activeElement;r(),u&&u.getClientRects().length===0&&l()}return{find:e,byId:t,write:n,fill:s,enable:i,onPress:a,keepingFocus:c}}function dt(o){o.repeat&&o.key==="Enter"&&o.preventDefault()}var M=String.raw,pt=new Map;function ht(o,e){o.adoptedStyleSheets=e.map(t=>{let n=pt.get(t);return n||(n=new CSSStyleSheet,n.replaceSync(`@layer fourcast {${t}}`),pt.set(t,n)),n})}var An=globalThis.HTMLElement??Object,$=class extends An{static define(e){globalThis.customElements&&!customElements.get(e)&&customElements.define(e,this)}buildShadow(e,...t){let n=this.attachShadow({mode:"open"}),s=d("div",{class:"theme"},...t);return ht(n,e),n.append(s),{root:n,wrapper:s}}takeEarlyProperties(e){for(let t of e.filter(n=>Object.hasOwn(this,n))){let n=Reflect.get(this,t);Reflect.deleteProperty(this,t),Reflect.set(this,t,n)}}get language(){return this.closest("[lang]")?.getAttribute("lang")||this.ownerDocument.documentElement.lang||"en"}};var mt=M`
  .board {
    position: relative;
    width: min(100%, var(--fourcast-board-height, max(300px, 100svh - 360px)) * var(--width) / var(--height));
    margin-inline: auto;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
  }

  .board > svg {
    display: block;
    overflow: visible;
    text-anchor: middle;
  }

  .board text {
    dominant-baseline: central;
  }

  [role="grid"] {
    position: absolute;
    inset: calc(100% * var(--top) / var(--height)) calc(100% * var(--right) / var(--width))
      calc(100% * var(--bottom) / var(--height)) calc(100% * var(--left) / var(--width));
    display: grid;
  }

  [role="row"] {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
  }

  [role="gridcell"] {
    position: relative;
    border-radius: 50%;
  }

  [role="gridcell"]::after {
    content: "";
    position: absolute;
    inset: 0;
  }

  /* The mark above a column is part of it. */
  .gravity > :first-child > [role="gridcell"]::after {
    top: calc(-100% * var(--top) / var(--cell));
  }

  [role="gridcell"]:focus-visible {
    outline-color: #fff;
    outline-offset: -4px;
  }

  .playable {
    cursor: pointer;
  }

  .back {
    fill: var(--hole);
  }

  .face {
    fill: var(--frame);
    fill-rule: evenodd;
    stroke: color-mix(in srgb, var(--frame) 80%, light-dark(#000, #fff));
    stroke-width: 2.5;
  }

  .label {
    fill: var(--muted);
    font-size: calc(var(--label) * 1px);
  }

  .open {
    fill: var(--muted);
    font-size: calc(var(--label) * 1.1px);
  }

  .last-move {
    fill: #1d2438;
  }

  .last-pop {
    fill: #fff;
  }

  .can-pop {
    fill: #fff;
    stroke: #1d2438;
    stroke-width: 3;
    stroke-linejoin: round;
  }

  .popping circle {
    fill: var(--hole);
    opacity: 0.75;
  }

  .popping path,
  .blocked {
    fill: none;
    stroke: var(--ink);
    stroke-width: 8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .blocked {
    stroke: color-mix(in srgb, var(--frame) 45%, #fff);
  }

  .joined {
    stroke: #19c8f0;
    stroke-width: 6;
    stroke-dasharray: 16 12;
  }

  .ghost {
    opacity: 0.35;
  }

  .pending {
    opacity: 0.6;
    animation: appear 0.2s 0.15s backwards;
  }

  .mark {
    fill: #19c8f01a;
    stroke: #19c8f0;
    stroke-width: 9;
  }

  .outline {
    fill: none;
    stroke: var(--blue);
    stroke-width: 7;
    stroke-dasharray: 1.25 0.75;
  }

  .threat {
    fill: var(--disc);
    stroke: light-dark(#1d2438, #10141f);
    stroke-width: 3;
  }

  .score {
    fill: var(--ink);
    font-size: 28px;
    font-weight: 700;
  }

  .score.win {
    fill: var(--good);
  }

  .score.loss {
    fill: var(--bad);
  }

  .score.bound {
    font-size: 22px;
    font-weight: 400;
  }

  .winning-line path {
    fill: none;
    stroke: #fff;
    stroke-width: 10;
    stroke-linecap: round;
    animation: appear 0.3s 0.3s backwards;
  }

  .winning-line .edge {
    stroke: #1d2438;
    stroke-width: 18;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  /* The evaluation bar stands in the board's right margin. */
  .bar {
    position: absolute;
    inset: calc(100% * var(--top) / var(--height)) 0 calc(100% * var(--bottom) / var(--height)) auto;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    width: calc(65% * var(--label) / var(--width));
    overflow: hidden;
    border-radius: 16px;
    background: light-dark(#b9bdc9, #5b6276);
    forced-color-adjust: none;
  }

  .bar::before,
  .bar::after {
    content: "";
    transition: height 0.3s;
  }

  .bar::before {
    height: calc(100% * var(--seat-1));
    background: var(--yellow);
  }

  .bar::after {
    height: calc(100% * var(--seat-0));
    background: var(--red);
  }

  .keys {
    color: var(--muted);
    font-size: 13px;
    text-align: center;
  }

  /* The line keeps its room, so that nothing moves when the board gains the focus. */
  :host(:not(:focus-within)) .keys {
    visibility: hidden;
  }

  .keys.answer {
    color: var(--ink);
  }

  @media (hover: none) {
    .keys:not(.answer) {
      display: none;
    }
  }
`;var ee=M`
  :host {
    display: block;
    width: 100%;
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  /* Text styles are inherited even through a shadow root, unless they are reset. */
  .theme {
    all: initial;
    display: block;
    direction: ltr;
    color-scheme: inherit;
    visibility: inherit;
  }

  body,
  .theme {
    --page: var(--fourcast-background, light-dark(#f6f4ef, #10141f));
    --card: var(--fourcast-card, light-dark(#ffffff, #1a2030));
    --ink: var(--fourcast-text, light-dark(#1d2438, #e9ecf5));
    --muted: var(--fourcast-muted, light-dark(#5b6276, #a0a9c0));
    --blue: var(--fourcast-accent, light-dark(#1463e6, #6cb2ff));
    --frame: var(--fourcast-frame, light-dark(#2c3659, #34406a));
    --hole: var(--fourcast-hole, light-dark(#fbfaf7, #10141f));
    --red: var(--fourcast-disc-1, #f0524d);
    --yellow: var(--fourcast-disc-2, #fcc53a);
    --sunken: color-mix(in srgb, var(--page) 92%, var(--card));
    --edge: color-mix(in srgb, var(--ink) 15%, var(--page));
    --good: light-dark(#0f7040, #5fd69b);
    --bad: light-dark(#b8281f, #ff948c);
    --warning: light-dark(#8a5600, #f5c451);
    --shadow: 0 1px 2px light-dark(#1d243812, #0006), 0 8px 24px -12px light-dark(#1d243826, #0008);
    color: var(--ink);
    font: 15px/1.45 var(--fourcast-font, system-ui, "Segoe UI", Roboto, sans-serif);
  }

  * {
    box-sizing: border-box;
    margin: 0;
  }

  :focus-visible {
    outline: 3px solid var(--blue);
    outline-offset: 2px;
  }

  .seat-0 {
    --disc: var(--red);
  }

  .seat-1 {
    --disc: var(--yellow);
  }

  .disc .body {
    fill: var(--disc);
  }

  .disc .emblem {
    fill: none;
    stroke: color-mix(in srgb, var(--disc) 58%, #200000);
    stroke-width: 6;
    stroke-linejoin: round;
  }

  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;var ft={board:"Spielbrett",empty:"leer",blocked:"gesperrt",dropsTo:"fällt auf {move}",canPop:"kann entnommen werden",beingPlayed:"wird gespielt",lastMove:"letzter Zug",lastPop:"gerade entnommen",inLine:"in einer vollständigen Linie",bestMove:"bester Zug",marked:"markiert",threatBy:"Drohung: {name}",win:"Sieg",draw:"Remis",loss:"Niederlage",unknown:"unbewiesen",chancesGuessed:"Geschätzte Chancen: {shares}.",chancesProven:"Bei bestem Spiel bewiesen: {shares}.",keysNarrow:"Drücke 1 bis {width} oder nutze die Pfeiltasten und Enter.",keysWide:"Tippe Buchstabe oder Nummer einer Spalte oder nutze die Pfeiltasten, dann Enter.",keysCell:"Tippe ein Feld wie b3 oder nutze die Pfeiltasten und Enter.",keysPop:"P davor entnimmt.",thenColumn:"Entnehmen: Tippe jetzt die Spalte. Escape bricht ab.",thenRow:"{move}: Tippe jetzt die Nummer der Reihe. Escape bricht ab.",thenEnter:"{move}: Drücke jetzt Enter. Escape bricht ab.",columnsAre:"Die Spalten heißen a bis {last}. Escape bricht ab.",cellNotOpen:"{move} ist nicht spielbar.",columnNotOpen:"Spalte {column} ist nicht spielbar.",cannotPop:"Aus Spalte {column} lässt sich nichts entnehmen.",wordNotOpen:"Das ist kein Zug.",notNow:"{move} wurde nicht gespielt. Warte, bis du am Zug bist.",you:"Du",computer:"Computer",red:"Rot",yellow:"Gelb",twoPlayers:"Zwei Spieler",opponent_easy:"Leicht",opponent_normal:"Normal",opponent_hard:"Schwer",opponent_perfect:"Perfekt",opponent_strength:"Stärke",opponent_adaptive:"Adaptiv",opponent_friend:"Freund",rules_standard:"Standard",rules_small:"Klein",rules_large:"Groß",rules_no_gravity:"Ohne Schwerkraft",rules_five_in_a_row:"Fünf in einer Reihe",rules_cylinder:"Zylinder",rules_misere:"Misère",rules_pop_out:"PopOut",rules_custom:"Eigene",inARow:"{connect} in einer Reihe",noGravity:"ohne Schwerkraft",wrap:"verbundene Ränder",misere:"Misère",filled_sides:"gefüllte Seiten",pop_out:"PopOut",about_wrap:"Der linke und der rechte Rand sind verbunden, eine Linie darf also über sie hinweg gehen.",about_misere:"Wer eine Linie vollendet, verliert.",about_pop_out:"Statt einzuwerfen, darfst du einen eigenen Stein der untersten Reihe wählen und entnehmen.",played:"{name} hat {move} gespielt.",playedYou:"Du hast {move} gespielt.",toMove:"{name} ist am Zug.",toMoveYou:"Du bist am Zug.",thinking:"{name} denkt nach…",wins:"{name} gewinnt",winsYou:"Du gewinnst",drawn:"Remis",claim:"Remis beanspruchen",claimed:"{name} hat Remis beansprucht.",claimedYou:"Du hast Remis beansprucht.",settingUp:"Das Brett wird aufgebaut…",stronger:"Die Stärke des Computers steigt von {from} auf {to}.",weaker:"Die Stärke des Computers sinkt von {from} auf {to}.",winCount:["{count} Sieg","{count} Siege"],drawCount:"{count} Remis",undo:"Zurück",rematch:"Revanche",moves:"Züge",hints:"Tipps",undos:"Rücknahmen",series:"Serie",hint:"Tipp",more:"Mehr",hintStep:"Tipp {step} von {total}",hintMove:"Tipp: {move}",avoid:"Meide {moves}.",claimIsBest:"Am besten beanspruchst du das Remis.",hintUnproven:"Die Suchzeit lief ab, daher ist das nicht ganz bewiesen.",bestDraw:"Remis bei bestem Spiel.",bestWin:"{name} gewinnt bei bestem Spiel.",bestWinYou:"Du gewinnst bei bestem Spiel.",bestLoss:"{name} verliert bei bestem Spiel.",bestLossYou:"Du verlierst bei bestem Spiel.",bestWinIn:["{name} gewinnt bei bestem Spiel in {count} Zug.","{name} gewinnt bei bestem Spiel in {count} Zügen."],bestWinInYou:["Du gewinnst bei bestem Spiel in {count} Zug.","Du gewinnst bei bestem Spiel in {count} Zügen."],bestLossIn:["{name} verliert bei bestem Spiel in {count} Zug.","{name} verliert bei bestem Spiel in {count} Zügen."],bestLossInYou:["Du verlierst bei bestem Spiel in {count} Zug.","Du verlierst bei bestem Spiel in {count} Zügen."],unproven:"Nicht bewiesen: Der Wert liegt zwischen {min} und {max}.",estimate:"Die Schätzung für {name} ist {estimate}.",estimateYou:"Die Schätzung für dich ist {estimate}.",review:"Partie auswerten",reviewing:"Wird ausgewertet…",closeReview:"Auswertung schließen",move:"Zug",previousMove:"Vorheriger Zug",nextMove:"Nächster Zug",back:"Zurück",next:"Weiter",gradedMoves:"Bewertete Züge",reviewingMove:"Zug {ply} von {total}.",beforeFirstMove:"Das Brett vor dem ersten Zug.",showRefutation:"Widerlegung zeigen",refutationStep:"Widerlegung {depth} von {total}: {name} {move}.",judged:"{name} hat {move} gespielt: {verdict}.",judgedYou:"Du hast {move} gespielt: {verdict}.",verdict_best:"ein bester Zug",verdict_good:"ein guter Zug",verdict_forced:"erzwungen",verdict_inaccuracy:"eine Ungenauigkeit",verdict_mistake:"ein Fehler",verdict_blunder:"ein grober Fehler",verdictUnproven:"{verdict} (nicht bewiesen)",better:"Besser war {move}.",order:"Erster Spieler: {first}. Zweiter: {second}.",accuracies:"Genauigkeit: {shares}.",turningPoint:"Das bewiesene Ergebnis änderte sich zuletzt in Zug {ply}.",reviewUnproven:"Die Zeit reichte nicht für alle Beweise: Ein hohler Punkt ist eine Schätzung.",graph:"Die Bewertung nach jedem Zug. Oben: {upper}. Unten: {lower}. Es folgen die bewerteten Züge.",ahead:"{name} gewinnt",aheadYou:"Du gewinnst",puzzle:"Rätsel",dailyPuzzle:"Rätsel des Tages",missedWin:"Ein verpasster Sieg",findingPuzzle:"Ein Rätsel wird gesucht…",attack:"Angriff",defence:"Abwehr",winIn:["Gewinne in {count} Zug.","Gewinne in {count} Zügen."],winInShort:"Sieg in {count}",wrongMove:["{move} gewinnt nicht in {count} Zug. Versuche es noch einmal.","{move} gewinnt nicht in {count} Zügen. Versuche es noch einmal."],rightMove:"{move} ist richtig.",solved:"Gelöst!",puzzleLength:"Länge des nächsten Rätsels",anotherPuzzle:"Neues Rätsel",backToGame:"Zur Partie",waiting:"Warten auf den Dienst…",slow:"Der Dienst antwortet langsam.",unreachable:"Der Dienst ist nicht erreichbar.",busy:"Der Dienst ist ausgelastet.",rateLimited:"Deine Suchzeit ist aufgebraucht.",failed:"Der Dienst konnte nicht antworten (HTTP {status}).",gameKept:"Deine Partie bleibt erhalten.",tryingIn:"Neuer Versuch in {seconds} s.",trying:"Neuer Versuch…",tryNow:"Jetzt versuchen",dismiss:"Schließen",needsKey:"Dieser Dienst braucht einen API-Schlüssel.",wrongKey:"Der Dienst hat diesen API-Schlüssel abgelehnt.",refused:"Der Dienst hat die Anfrage abgelehnt.",badGame:"Die Partie lässt sich nicht öffnen.",badPuzzle:"Das Rätsel lässt sich nicht öffnen.",badOpponent:"Der Gegner ist keiner von diesen: {opponents}.",badStrength:"Die Stärke ist keine ganze Zahl von 1 bis 100."};var gt={board:"Board",empty:"empty",blocked:"blocked",dropsTo:"drops to {move}",canPop:"can be popped",beingPlayed:"being played",lastMove:"last move",lastPop:"just popped",inLine:"in a completed line",bestMove:"best move",marked:"marked",threatBy:"threat by {name}",win:"win",draw:"draw",loss:"loss",unknown:"unknown",chancesGuessed:"Chances, as a guess: {shares}.",chancesProven:"Proven with best play: {shares}.",keysNarrow:"Press 1 to {width} to drop a disc, or use the arrows and Enter.",keysWide:"Type a column's letter or number, or use the arrows, then press Enter.",keysCell:"Type a cell's name, such as b3, or use the arrows and Enter.",keysPop:"To pop, type p first.",thenColumn:"Pop: now type the column. Escape cancels.",thenRow:"{move}: now type the row's number. Escape cancels.",thenEnter:"{move}: now press Enter. Escape cancels.",columnsAre:"The columns are a to {last}. Escape cancels.",cellNotOpen:"{move} is not open.",columnNotOpen:"Column {column} is not open.",cannotPop:"Column {column} cannot be popped.",wordNotOpen:"That is no move.",notNow:"{move} was not played. Wait for your turn.",you:"You",computer:"Computer",red:"Red",yellow:"Yellow",twoPlayers:"Two players",opponent_easy:"Easy",opponent_normal:"Normal",opponent_hard:"Hard",opponent_perfect:"Perfect",opponent_strength:"Strength",opponent_adaptive:"Adaptive",opponent_friend:"Friend",rules_standard:"Standard",rules_small:"Small",rules_large:"Large",rules_no_gravity:"No gravity",rules_five_in_a_row:"Five-in-a-Row",rules_cylinder:"Cylinder",rules_misere:"Misère",rules_pop_out:"PopOut",rules_custom:"Custom",inARow:"{connect} in a row",noGravity:"no gravity",wrap:"joined edges",misere:"misère",filled_sides:"filled sides",pop_out:"PopOut",about_wrap:"The left and right edges join, so a line may cross them.",about_misere:"Whoever completes a line loses.",about_pop_out:"In place of a drop, you may pop one of your own discs out of the bottom row by choosing it.",played:"{name} played {move}.",playedYou:"You played {move}.",toMove:"{name} to move.",toMoveYou:"Your turn.",thinking:"{name} is thinking…",wins:"{name} wins",winsYou:"You win",drawn:"A draw",claim:"Claim a draw",claimed:"{name} claimed a draw.",claimedYou:"You claimed a draw.",settingUp:"Setting up the board…",stronger:"The computer now plays at strength {to}, up from {from}.",weaker:"The computer now plays at strength {to}, down from {from}.",winCount:["{count} win","{count} wins"],drawCount:["{count} draw","{count} draws"],undo:"Undo",rematch:"Rematch",moves:"Moves",hints:"Hints",undos:"Undos",series:"Series",hint:"Hint",more:"More",hintStep:"Hint {step} of {total}",hintMove:"Hint: {move}",avoid:"Avoid {moves}.",claimIsBest:"Claiming the draw is best.",hintUnproven:"The search ran out of time, so this is not fully proven.",bestDraw:"A draw with best play.",bestWin:"{name} wins with best play.",bestWinYou:"You win with best play.",bestLoss:"{name} loses with best play.",bestLossYou:"You lose with best play.",bestWinIn:["{name} wins in {count} move with best play.","{name} wins in {count} moves with best play."],bestWinInYou:["You win in {count} move with best play.","You win in {count} moves with best play."],bestLossIn:["{name} loses in {count} move with best play.","{name} loses in {count} moves with best play."],bestLossInYou:["You lose in {count} move with best play.","You lose in {count} moves with best play."],unproven:"Not proven: the score is from {min} to {max}.",estimate:"The estimate for {name} is {estimate}.",estimateYou:"The estimate for you is {estimate}.",review:"Review game",reviewing:"Reviewing…",closeReview:"Close review",move:"Move",previousMove:"Previous move",nextMove:"Next move",back:"Back",next:"Next",gradedMoves:"Graded moves",reviewingMove:"Reviewing move {ply} of {total}.",beforeFirstMove:"The board before the first move.",showRefutation:"Show the refutation",refutationStep:"Refutation {depth} of {total}: {name} {move}.",judged:"{name} played {move}: {verdict}.",judgedYou:"You played {move}: {verdict}.",verdict_best:"a best move",verdict_good:"a good move",verdict_forced:"forced",verdict_inaccuracy:"an inaccuracy",verdict_mistake:"a mistake",verdict_blunder:"a blunder",verdictUnproven:"{verdict} (not proven)",better:"Better was {move}.",order:"First player: {first}. Second: {second}.",accuracies:"Accuracy: {shares}.",turningPoint:"The proven result last changed at move {ply}.",reviewUnproven:"Time ran out before all was proven: a hollow point is a guess.",graph:"The evaluation after each move: up favours {upper}, down {lower}. The graded moves follow.",ahead:"{name} winning",aheadYou:"You winning",puzzle:"Puzzle",dailyPuzzle:"Daily puzzle",missedWin:"A win that you missed",findingPuzzle:"Finding a puzzle…",attack:"attack",defence:"defence",winIn:["Win in {count} move.","Win in {count} moves."],winInShort:"Win in {count}",wrongMove:["{move} does not win in {count} move. Try again.","{move} does not win in {count} moves. Try again."],rightMove:"{move} is right.",solved:"Solved!",puzzleLength:"Length of the next puzzle",anotherPuzzle:"Another puzzle",backToGame:"Back to game",waiting:"Waiting for the service…",slow:"The service is slow to answer.",unreachable:"The service cannot be reached.",busy:"The service is busy.",rateLimited:"You have used your search time.",failed:"The service failed to answer (HTTP {status}).",gameKept:"Your game is kept.",tryingIn:"Trying again in {seconds} s.",trying:"Trying again…",tryNow:"Try now",dismiss:"Dismiss",needsKey:"This service needs an API key.",wrongKey:"The service did not accept that API key.",refused:"The service refused the request.",badGame:"The game cannot be opened.",badPuzzle:"The puzzle cannot be opened.",badOpponent:"Its opponent is not one of {opponents}.",badStrength:"Its strength is not a whole number from 1 to 100."};var vt={board:"Tablero",empty:"vacía",blocked:"bloqueada",dropsTo:"cae en {move}",canPop:"se puede sacar",beingPlayed:"jugándose",lastMove:"última jugada",lastPop:"recién sacada",inLine:"en una línea completa",bestMove:"mejor jugada",marked:"marcada",threatBy:"amenaza: {name}",win:"victoria",draw:"empate",loss:"derrota",unknown:"sin demostrar",chancesGuessed:"Opciones estimadas: {shares}.",chancesProven:"Demostrado con el mejor juego: {shares}.",keysNarrow:"Pulsa de 1 a {width} para soltar una ficha, o usa las flechas e Intro.",keysWide:"Escribe la letra o el número de una columna, o usa las flechas, y pulsa Intro.",keysCell:"Escribe una casilla, como b3, o usa las flechas e Intro.",keysPop:"Con P delante, la sacas.",thenColumn:"Sacar: ahora escribe la columna. Escape cancela.",thenRow:"{move}: ahora escribe el número de la fila. Escape cancela.",thenEnter:"{move}: ahora pulsa Intro. Escape cancela.",columnsAre:"Las columnas van de la a a la {last}. Escape cancela.",cellNotOpen:"{move} no está disponible.",columnNotOpen:"La columna {column} no está disponible.",cannotPop:"No se puede sacar una ficha de la columna {column}.",wordNotOpen:"Eso no es una jugada.",notNow:"No se jugó {move}. Espera tu turno.",you:"Tú",computer:"Ordenador",red:"Rojo",yellow:"Amarillo",twoPlayers:"Dos jugadores",opponent_easy:"Fácil",opponent_normal:"Normal",opponent_hard:"Difícil",opponent_perfect:"Perfecto",opponent_strength:"Fuerza",opponent_adaptive:"Adaptativo",opponent_friend:"Amigo",rules_standard:"Estándar",rules_small:"Pequeño",rules_large:"Grande",rules_no_gravity:"Sin gravedad",rules_five_in_a_row:"Cinco en raya",rules_cylinder:"Cilindro",rules_misere:"Misère",rules_pop_out:"PopOut",rules_custom:"Personalizado",inARow:"{connect} en raya",noGravity:"sin gravedad",wrap:"bordes unidos",misere:"misère",filled_sides:"lados llenos",pop_out:"PopOut",about_wrap:"Los bordes izquierdo y derecho se unen, así que una línea puede cruzarlos.",about_misere:"Quien completa una línea pierde.",about_pop_out:"En vez de soltar una ficha, puedes sacar una tuya de la fila inferior eligiéndola.",played:"{name} jugó {move}.",playedYou:"Jugaste {move}.",toMove:"Juega {name}.",toMoveYou:"Te toca.",thinking:"{name} está pensando…",wins:"Gana {name}",winsYou:"Ganas tú",drawn:"Empate",claim:"Reclamar empate",claimed:"{name} reclamó el empate.",claimedYou:"Reclamaste el empate.",settingUp:"Preparando el tablero…",stronger:"El ordenador sube su fuerza de {from} a {to}.",weaker:"El ordenador baja su fuerza de {from} a {to}.",winCount:["{count} victoria","{count} victorias"],drawCount:["{count} empate","{count} empates"],undo:"Deshacer",rematch:"Revancha",moves:"Jugadas",hints:"Pistas",undos:"Deshechas",series:"Serie",hint:"Pista",more:"Más",hintStep:"Pista {step} de {total}",hintMove:"Pista: {move}",avoid:"Evita {moves}.",claimIsBest:"Lo mejor es reclamar el empate.",hintUnproven:"Se acabó el tiempo de búsqueda, así que no está del todo demostrado.",bestDraw:"Empate con el mejor juego.",bestWin:"{name} gana con el mejor juego.",bestWinYou:"Ganas con el mejor juego.",bestLoss:"{name} pierde con el mejor juego.",bestLossYou:"Pierdes con el mejor juego.",bestWinIn:["{name} gana en {count} jugada con el mejor juego.","{name} gana en {count} jugadas con el mejor juego."],bestWinInYou:["Ganas en {count} jugada con el mejor juego.","Ganas en {count} jugadas con el mejor juego."],bestLossIn:["{name} pierde en {count} jugada con el mejor juego.","{name} pierde en {count} jugadas con el mejor juego."],bestLossInYou:["Pierdes en {count} jugada con el mejor juego.","Pierdes en {count} jugadas con el mejor juego."],unproven:"Sin demostrar: la puntuación va de {min} a {max}.",estimate:"La estimación para {name} es {estimate}.",estimateYou:"La estimación para ti es {estimate}.",review:"Analizar partida",reviewing:"Analizando…",closeReview:"Cerrar el análisis",move:"Jugada",previousMove:"Jugada anterior",nextMove:"Jugada siguiente",back:"Atrás",next:"Siguiente",gradedMoves:"Jugadas valoradas",reviewingMove:"Jugada {ply} de {total}.",beforeFirstMove:"El tablero antes de la primera jugada.",showRefutation:"Ver la refutación",refutationStep:"Refutación {depth} de {total}: {name} {move}.",judged:"{name} jugó {move}: {verdict}.",judgedYou:"Jugaste {move}: {verdict}.",verdict_best:"una de las mejores",verdict_good:"una buena jugada",verdict_forced:"forzada",verdict_inaccuracy:"una imprecisión",verdict_mistake:"un error",verdict_blunder:"un error grave",verdictUnproven:"{verdict} (sin demostrar)",better:"Era mejor {move}.",order:"Primer jugador: {first}. Segundo: {second}.",accuracies:"Precisión: {shares}.",turningPoint:"El resultado demostrado cambió por última vez en la jugada {ply}.",reviewUnproven:"No dio tiempo a demostrarlo todo: un punto hueco es una estimación.",graph:"La evaluación tras cada jugada. Arriba: {upper}. Abajo: {lower}. Siguen las jugadas valoradas.",ahead:"Gana {name}",aheadYou:"Ganas tú",puzzle:"Problema",dailyPuzzle:"Problema del día",missedWin:"Una victoria que dejaste pasar",findingPuzzle:"Buscando un problema…",attack:"ataque",defence:"defensa",winIn:["Gana en {count} jugada.","Gana en {count} jugadas."],winInShort:"Gana en {count}",wrongMove:["{move} no gana en {count} jugada. Prueba otra vez.","{move} no gana en {count} jugadas. Prueba otra vez."],rightMove:"{move} es correcta.",solved:"¡Resuelto!",puzzleLength:"Longitud del próximo problema",anotherPuzzle:"Otro problema",backToGame:"Volver a la partida",waiting:"Esperando al servicio…",slow:"El servicio tarda en responder.",unreachable:"No se puede conectar con el servicio.",busy:"El servicio está ocupado.",rateLimited:"Has agotado tu tiempo de búsqueda.",failed:"El servicio no pudo responder (HTTP {status}).",gameKept:"Tu partida se conserva.",tryingIn:"Nuevo intento en {seconds} s.",trying:"Reintentando…",tryNow:"Reintentar",dismiss:"Cerrar",needsKey:"Este servicio necesita una clave de API.",wrongKey:"El servicio no aceptó esa clave de API.",refused:"El servicio rechazó la petición.",badGame:"No se puede abrir la partida.",badPuzzle:"No se puede abrir el problema.",badOpponent:"Su rival no es uno de estos: {opponents}.",badStrength:"Su fuerza no es un número entero de 1 a 100."};var wt={board:"Plateau",empty:"vide",blocked:"bloquée",dropsTo:"tombe en {move}",canPop:"peut être retiré",beingPlayed:"en cours de jeu",lastMove:"dernier coup",lastPop:"vient d’être retiré",inLine:"dans une ligne complète",bestMove:"meilleur coup",marked:"marquée",threatBy:"menace : {name}",win:"gain",draw:"nulle",loss:"perte",unknown:"non prouvé",chancesGuessed:"Chances estimées : {shares}.",chancesProven:"Prouvé avec le meilleur jeu : {shares}.",keysNarrow:"Tapez de 1 à {width} pour jouer, ou utilisez les flèches et Entrée.",keysWide:"Tapez la lettre ou le numéro d’une colonne, ou utilisez les flèches, puis Entrée.",keysCell:"Tapez une case, comme b3, ou utilisez les flèches et Entrée.",keysPop:"P d’abord retire un pion.",thenColumn:"Retrait : tapez la colonne. Échap annule.",thenRow:"{move} : tapez le numéro de la rangée. Échap annule.",thenEnter:"{move} : appuyez sur Entrée. Échap annule.",columnsAre:"Les colonnes vont de a à {last}. Échap annule.",cellNotOpen:"{move} n’est pas jouable.",columnNotOpen:"La colonne {column} n’est pas jouable.",cannotPop:"Aucun retrait n’est possible dans la colonne {column}.",wordNotOpen:"Ce n’est pas un coup.",notNow:"{move} n’a pas été joué. Attendez votre tour.",you:"Vous",computer:"Ordinateur",red:"Rouge",yellow:"Jaune",twoPlayers:"Deux joueurs",opponent_easy:"Facile",opponent_normal:"Normal",opponent_hard:"Difficile",opponent_perfect:"Parfait",opponent_strength:"Force",opponent_adaptive:"Adaptatif",opponent_friend:"Ami",rules_standard:"Standard",rules_small:"Petit",rules_large:"Grand",rules_no_gravity:"Sans gravité",rules_five_in_a_row:"Cinq à la suite",rules_cylinder:"Cylindre",rules_misere:"Misère",rules_pop_out:"PopOut",rules_custom:"Personnalisé",inARow:"{connect} à la suite",noGravity:"sans gravité",wrap:"bords reliés",misere:"misère",filled_sides:"côtés remplis",pop_out:"PopOut",about_wrap:"Les bords gauche et droit se rejoignent : une ligne peut les traverser.",about_misere:"Qui complète une ligne perd.",about_pop_out:"Au lieu de lâcher un pion, vous pouvez retirer l’un des vôtres de la rangée du bas en le choisissant.",played:"{name} a joué {move}.",playedYou:"Vous avez joué {move}.",toMove:"{name} doit jouer.",toMoveYou:"À vous de jouer.",thinking:"{name} réfléchit…",wins:"{name} gagne",winsYou:"Vous gagnez",drawn:"Partie nulle",claim:"Réclamer la nulle",claimed:"{name} a réclamé la nulle.",claimedYou:"Vous avez réclamé la nulle.",settingUp:"Préparation du plateau…",stronger:"La force de l’ordinateur monte de {from} à {to}.",weaker:"La force de l’ordinateur baisse de {from} à {to}.",winCount:["{count} victoire","{count} victoires"],drawCount:["{count} nulle","{count} nulles"],undo:"Annuler",rematch:"Revanche",moves:"Coups",hints:"Indices",undos:"Annulations",series:"Série",hint:"Indice",more:"Plus",hintStep:"Indice {step} sur {total}",hintMove:"Indice : {move}",avoid:"Évitez {moves}.",claimIsBest:"Le mieux est de réclamer la nulle.",hintUnproven:"Le temps de recherche a manqué : ce n’est pas entièrement prouvé.",bestDraw:"Partie nulle avec le meilleur jeu.",bestWin:"{name} gagne avec le meilleur jeu.",bestWinYou:"Vous gagnez avec le meilleur jeu.",bestLoss:"{name} perd avec le meilleur jeu.",bestLossYou:"Vous perdez avec le meilleur jeu.",bestWinIn:["{name} gagne en {count} coup avec le meilleur jeu.","{name} gagne en {count} coups avec le meilleur jeu."],bestWinInYou:["Vous gagnez en {count} coup avec le meilleur jeu.","Vous gagnez en {count} coups avec le meilleur jeu."],bestLossIn:["{name} perd en {count} coup avec le meilleur jeu.","{name} perd en {count} coups avec le meilleur jeu."],bestLossInYou:["Vous perdez en {count} coup avec le meilleur jeu.","Vous perdez en {count} coups avec le meilleur jeu."],unproven:"Non prouvé : le score va de {min} à {max}.",estimate:"L’estimation pour {name} est de {estimate}.",estimateYou:"L’estimation pour vous est de {estimate}.",review:"Revoir la partie",reviewing:"Analyse en cours…",closeReview:"Fermer l’analyse",move:"Coup",previousMove:"Coup précédent",nextMove:"Coup suivant",back:"Retour",next:"Suivant",gradedMoves:"Coups évalués",reviewingMove:"Coup {ply} sur {total}.",beforeFirstMove:"Le plateau avant le premier coup.",showRefutation:"Voir la réfutation",refutationStep:"Réfutation {depth} sur {total} : {name} {move}.",judged:"{name} a joué {move} : {verdict}.",judgedYou:"Vous avez joué {move} : {verdict}.",verdict_best:"un des meilleurs coups",verdict_good:"un bon coup",verdict_forced:"forcé",verdict_inaccuracy:"une imprécision",verdict_mistake:"une erreur",verdict_blunder:"une grosse erreur",verdictUnproven:"{verdict} (non prouvé)",better:"{move} était meilleur.",order:"Premier joueur : {first}. Second : {second}.",accuracies:"Précision : {shares}.",turningPoint:"Le résultat prouvé a changé pour la dernière fois au coup {ply}.",reviewUnproven:"Le temps a manqué pour tout prouver : un point creux est une estimation.",graph:"L’évaluation après chaque coup. En haut : {upper}. En bas : {lower}. Les coups évalués suivent.",ahead:"{name} gagne",aheadYou:"Vous gagnez",puzzle:"Problème",dailyPuzzle:"Problème du jour",missedWin:"Un gain manqué",findingPuzzle:"Recherche d’un problème…",attack:"attaque",defence:"défense",winIn:["Gagnez en {count} coup.","Gagnez en {count} coups."],winInShort:"Gain en {count}",wrongMove:["{move} ne gagne pas en {count} coup. Réessayez.","{move} ne gagne pas en {count} coups. Réessayez."],rightMove:"{move} est juste.",solved:"Résolu !",puzzleLength:"Longueur du prochain problème",anotherPuzzle:"Autre problème",backToGame:"Retour à la partie",waiting:"En attente du service…",slow:"Le service tarde à répondre.",unreachable:"Le service est injoignable.",busy:"Le service est occupé.",rateLimited:"Vous avez épuisé votre temps de recherche.",failed:"Le service n’a pas pu répondre (HTTP {status}).",gameKept:"Votre partie est conservée.",tryingIn:"Nouvel essai dans {seconds} s.",trying:"Nouvel essai…",tryNow:"Réessayer",dismiss:"Fermer",needsKey:"Ce service demande une clé d’API.",wrongKey:"Le service a refusé cette clé d’API.",refused:"Le service a refusé la demande.",badGame:"La partie ne peut pas être ouverte.",badPuzzle:"Le problème ne peut pas être ouvert.",badOpponent:"Son adversaire n’est pas l’un de ceux-ci : {opponents}.",badStrength:"Sa force n’est pas un entier de 1 à 100."};var bt={board:"盤面",empty:"空き",blocked:"使用不可",dropsTo:"{move}に落ちます",canPop:"抜けます",beingPlayed:"着手中",lastMove:"直前の手",lastPop:"直前に抜かれました",inLine:"完成したライン",bestMove:"最善手",marked:"注目",threatBy:"{name}のリーチ",win:"勝ち",draw:"引き分け",loss:"負け",unknown:"未証明",chancesGuessed:"勝率の推定：{shares}。",chancesProven:"最善を尽くした場合の証明済みの結果：{shares}。",keysNarrow:"1〜{width}のキー、または矢印キーとEnterで打てます。",keysWide:"列の文字か番号、または矢印キーで選び、Enterを押します。",keysCell:"b3のようにマスを入力するか、矢印キーとEnterで打てます。",keysPop:"先にPを押すと抜きます。",thenColumn:"抜く列を入力してください。Escで取り消します。",thenRow:"{move}：続けて行の番号を入力してください。Escで取り消します。",thenEnter:"{move}：Enterで決定します。Escで取り消します。",columnsAre:"列はaから{last}までです。Escで取り消します。",cellNotOpen:"{move}には打てません。",columnNotOpen:"{column}列目には打てません。",cannotPop:"{column}列目は抜けません。",wordNotOpen:"その入力は着手になりません。",notNow:"{move}は打たれませんでした。手番をお待ちください。",you:"あなた",computer:"コンピューター",red:"赤",yellow:"黄",twoPlayers:"2人対戦",opponent_easy:"かんたん",opponent_normal:"ふつう",opponent_hard:"むずかしい",opponent_perfect:"完璧",opponent_strength:"強さ",opponent_adaptive:"おまかせ",opponent_friend:"友だち",rules_standard:"標準",rules_small:"小",rules_large:"大",rules_no_gravity:"重力なし",rules_five_in_a_row:"五目並べ",rules_cylinder:"円筒",rules_misere:"ミゼール",rules_pop_out:"ポップアウト",rules_custom:"カスタム",inARow:"{connect}目並べ",noGravity:"重力なし",wrap:"左右がつながる",misere:"ミゼール",filled_sides:"両端が埋まる",pop_out:"ポップアウト",about_wrap:"左右の端はつながっていて、ラインは端をまたげます。",about_misere:"ラインを完成させたほうが負けです。",about_pop_out:"落とす代わりに、最下段の自分のコマを選んで抜くこともできます。",played:"{name}は{move}に打ちました。",playedYou:"あなたは{move}に打ちました。",toMove:"{name}の番です。",toMoveYou:"あなたの番です。",thinking:"{name}が考えています…",wins:"{name}の勝ち",winsYou:"あなたの勝ち",drawn:"引き分け",claim:"引き分けを宣言",claimed:"{name}が引き分けを宣言しました。",claimedYou:"あなたが引き分けを宣言しました。",settingUp:"盤面を準備しています…",stronger:"コンピューターの強さが{from}から{to}に上がりました。",weaker:"コンピューターの強さが{from}から{to}に下がりました。",winCount:"{count}勝",drawCount:"{count}分",undo:"待った",rematch:"再戦",moves:"手数",hints:"ヒント",undos:"待った",series:"通算",hint:"ヒント",more:"もっと",hintStep:"ヒント {step}/{total}",hintMove:"ヒント：{move}",avoid:"{moves}は避けましょう。",claimIsBest:"引き分けを宣言するのが最善です。",hintUnproven:"探索が時間切れになったため、完全には証明されていません。",bestDraw:"最善を尽くせば引き分けです。",bestWin:"最善を尽くせば{name}の勝ちです。",bestWinYou:"最善を尽くせばあなたの勝ちです。",bestLoss:"双方が最善なら{name}の負けです。",bestLossYou:"双方が最善ならあなたの負けです。",bestWinIn:"最善を尽くせば{count}手で{name}の勝ちです。",bestWinInYou:"最善を尽くせば{count}手であなたの勝ちです。",bestLossIn:"双方が最善なら{count}手で{name}の負けです。",bestLossInYou:"双方が最善なら{count}手であなたの負けです。",unproven:"未証明：スコアは{min}から{max}の間です。",estimate:"{name}の推定値は{estimate}です。",estimateYou:"あなたの推定値は{estimate}です。",review:"対局を振り返る",reviewing:"解析中…",closeReview:"振り返りを閉じる",move:"手",previousMove:"前の手",nextMove:"次の手",back:"戻る",next:"次へ",gradedMoves:"各手の評価",reviewingMove:"{total}手中の{ply}手目です。",beforeFirstMove:"初手の前の盤面です。",showRefutation:"とがめる手順を見る",refutationStep:"とがめる手順 {depth}/{total}：{name} {move}。",judged:"{name}の{move}：{verdict}。",judgedYou:"あなたの{move}：{verdict}。",verdict_best:"最善手",verdict_good:"好手",verdict_forced:"必然の一手",verdict_inaccuracy:"疑問手",verdict_mistake:"悪手",verdict_blunder:"大悪手",verdictUnproven:"{verdict}（未証明）",better:"{move}のほうが良い手でした。",order:"先手：{first}。後手：{second}。",accuracies:"正確さ：{shares}。",turningPoint:"証明された結果が最後に変わったのは{ply}手目です。",reviewUnproven:"時間内にすべては証明できませんでした。白抜きの点は推定です。",graph:"各手の後の評価です。上は{upper}、下は{lower}が有利です。各手の評価が続きます。",ahead:"{name}が優勢",aheadYou:"あなたが優勢",puzzle:"パズル",dailyPuzzle:"今日のパズル",missedWin:"見逃した勝ち",findingPuzzle:"パズルを探しています…",attack:"攻め",defence:"受け",winIn:"{count}手で勝ちましょう。",winInShort:"{count}手で勝ち",wrongMove:"{move}では{count}手で勝てません。もう一度どうぞ。",rightMove:"{move}で正解です。",solved:"正解！",puzzleLength:"次のパズルの手数",anotherPuzzle:"別のパズル",backToGame:"対局に戻る",waiting:"サービスの応答を待っています…",slow:"サービスの応答が遅れています。",unreachable:"サービスに接続できません。",busy:"サービスが混み合っています。",rateLimited:"探索時間を使い切りました。",failed:"サービスが応答できませんでした（HTTP {status}）。",gameKept:"対局はそのまま残っています。",tryingIn:"{seconds}秒後に再試行します。",trying:"再試行しています…",tryNow:"今すぐ再試行",dismiss:"閉じる",needsKey:"このサービスにはAPIキーが必要です。",wrongKey:"そのAPIキーは受け付けられませんでした。",refused:"サービスがリクエストを拒否しました。",badGame:"対局を開けません。",badPuzzle:"パズルを開けません。",badOpponent:"対戦相手は{opponents}のいずれかにしてください。",badStrength:"強さは1から100の整数にしてください。"};var yt={board:"Tabuleiro",empty:"vazia",blocked:"bloqueada",dropsTo:"cai em {move}",canPop:"pode ser retirada",beingPlayed:"sendo jogada",lastMove:"última jogada",lastPop:"acabou de ser retirada",inLine:"em uma linha completa",bestMove:"melhor jogada",marked:"marcada",threatBy:"ameaça: {name}",win:"vitória",draw:"empate",loss:"derrota",unknown:"não provado",chancesGuessed:"Chances estimadas: {shares}.",chancesProven:"Provado com o melhor jogo: {shares}.",keysNarrow:"Pressione de 1 a {width} para jogar, ou use as setas e Enter.",keysWide:"Digite a letra ou o número de uma coluna, ou use as setas, e pressione Enter.",keysCell:"Digite uma casa, como b3, ou use as setas e Enter.",keysPop:"Com P antes, retira.",thenColumn:"Retirar: agora digite a coluna. Esc cancela.",thenRow:"{move}: agora digite o número da fileira. Esc cancela.",thenEnter:"{move}: agora pressione Enter. Esc cancela.",columnsAre:"As colunas vão de a até {last}. Esc cancela.",cellNotOpen:"{move} não está disponível.",columnNotOpen:"A coluna {column} não está disponível.",cannotPop:"Não é possível retirar da coluna {column}.",wordNotOpen:"Isso não é uma jogada.",notNow:"{move} não foi jogada. Espere a sua vez.",you:"Você",computer:"Computador",red:"Vermelho",yellow:"Amarelo",twoPlayers:"Dois jogadores",opponent_easy:"Fácil",opponent_normal:"Normal",opponent_hard:"Difícil",opponent_perfect:"Perfeito",opponent_strength:"Força",opponent_adaptive:"Adaptativo",opponent_friend:"Amigo",rules_standard:"Padrão",rules_small:"Pequeno",rules_large:"Grande",rules_no_gravity:"Sem gravidade",rules_five_in_a_row:"Cinco em linha",rules_cylinder:"Cilindro",rules_misere:"Misère",rules_pop_out:"PopOut",rules_custom:"Personalizado",inARow:"{connect} em linha",noGravity:"sem gravidade",wrap:"bordas unidas",misere:"misère",filled_sides:"laterais cheias",pop_out:"PopOut",about_wrap:"As bordas esquerda e direita se unem, então uma linha pode atravessá-las.",about_misere:"Quem completa uma linha perde.",about_pop_out:"Em vez de soltar uma peça, você pode escolher e retirar uma sua da fileira de baixo.",played:"{name} jogou {move}.",playedYou:"Você jogou {move}.",toMove:"{name} joga.",toMoveYou:"Sua vez.",thinking:"{name} está pensando…",wins:"{name} vence",winsYou:"Você vence",drawn:"Empate",claim:"Reivindicar empate",claimed:"{name} reivindicou o empate.",claimedYou:"Você reivindicou o empate.",settingUp:"Preparando o tabuleiro…",stronger:"A força do computador sobe de {from} para {to}.",weaker:"A força do computador desce de {from} para {to}.",winCount:["{count} vitória","{count} vitórias"],drawCount:["{count} empate","{count} empates"],undo:"Desfazer",rematch:"Revanche",moves:"Jogadas",hints:"Dicas",undos:"Desfeitas",series:"Série",hint:"Dica",more:"Mais",hintStep:"Dica {step} de {total}",hintMove:"Dica: {move}",avoid:"Evite {moves}.",claimIsBest:"O melhor é reivindicar o empate.",hintUnproven:"O tempo de busca acabou, então isto não está totalmente provado.",bestDraw:"Empate com o melhor jogo.",bestWin:"{name} vence com o melhor jogo.",bestWinYou:"Você vence com o melhor jogo.",bestLoss:"{name} perde com o melhor jogo.",bestLossYou:"Você perde com o melhor jogo.",bestWinIn:["{name} vence em {count} jogada com o melhor jogo.","{name} vence em {count} jogadas com o melhor jogo."],bestWinInYou:["Você vence em {count} jogada com o melhor jogo.","Você vence em {count} jogadas com o melhor jogo."],bestLossIn:["{name} perde em {count} jogada com o melhor jogo.","{name} perde em {count} jogadas com o melhor jogo."],bestLossInYou:["Você perde em {count} jogada com o melhor jogo.","Você perde em {count} jogadas com o melhor jogo."],unproven:"Não provado: a pontuação vai de {min} a {max}.",estimate:"A estimativa para {name} é {estimate}.",estimateYou:"A estimativa para você é {estimate}.",review:"Rever partida",reviewing:"Analisando…",closeReview:"Fechar a análise",move:"Jogada",previousMove:"Jogada anterior",nextMove:"Próxima jogada",back:"Voltar",next:"Próxima",gradedMoves:"Jogadas avaliadas",reviewingMove:"Jogada {ply} de {total}.",beforeFirstMove:"O tabuleiro antes da primeira jogada.",showRefutation:"Ver a refutação",refutationStep:"Refutação {depth} de {total}: {name} {move}.",judged:"{name} jogou {move}: {verdict}.",judgedYou:"Você jogou {move}: {verdict}.",verdict_best:"uma das melhores",verdict_good:"uma boa jogada",verdict_forced:"forçada",verdict_inaccuracy:"uma imprecisão",verdict_mistake:"um erro",verdict_blunder:"um erro grave",verdictUnproven:"{verdict} (não provado)",better:"{move} era melhor.",order:"Primeiro jogador: {first}. Segundo: {second}.",accuracies:"Precisão: {shares}.",turningPoint:"O resultado provado mudou pela última vez na jogada {ply}.",reviewUnproven:"Não houve tempo de provar tudo: um ponto vazado é uma estimativa.",graph:"A avaliação após cada jogada. Em cima: {upper}. Embaixo: {lower}. Seguem as jogadas avaliadas.",ahead:"{name} vence",aheadYou:"Você vence",puzzle:"Desafio",dailyPuzzle:"Desafio do dia",missedWin:"Uma vitória que escapou",findingPuzzle:"Procurando um desafio…",attack:"ataque",defence:"defesa",winIn:["Vença em {count} jogada.","Vença em {count} jogadas."],winInShort:"Vitória em {count}",wrongMove:["{move} não vence em {count} jogada. Tente de novo.","{move} não vence em {count} jogadas. Tente de novo."],rightMove:"{move} está certa.",solved:"Resolvido!",puzzleLength:"Tamanho do próximo desafio",anotherPuzzle:"Outro desafio",backToGame:"Voltar à partida",waiting:"Aguardando o serviço…",slow:"O serviço está demorando a responder.",unreachable:"Não foi possível acessar o serviço.",busy:"O serviço está ocupado.",rateLimited:"Você esgotou o seu tempo de busca.",failed:"O serviço não conseguiu responder (HTTP {status}).",gameKept:"A sua partida está preservada.",tryingIn:"Nova tentativa em {seconds} s.",trying:"Tentando de novo…",tryNow:"Tentar agora",dismiss:"Fechar",needsKey:"Este serviço precisa de uma chave de API.",wrongKey:"O serviço não aceitou essa chave de API.",refused:"O serviço recusou o pedido.",badGame:"Não foi possível abrir a partida.",badPuzzle:"Não foi possível abrir o desafio.",badOpponent:"O adversário não é um destes: {opponents}.",badStrength:"A força não é um número inteiro de 1 a 100."};var xt={en:gt,es:vt,fr:wt,de:ft,pt:yt,ja:bt},Ae=Object.keys(xt),Le=o=>o.trim().toLowerCase().split(/[-_]/)[0]??"",te=o=>new je(xt,o),je=class{#e;constructor(e,t){this.tag=Ae.find(n=>n===Le(t))??"en",this.#e=e[this.tag]??e.en}say(e,t={}){return this.#t(e,t)}about({name:e,isYou:t},n,s={}){return this.#t(t?`${n}You`:n,{...s,name:e})}named(e,t){let n=`${e}_${t}`;return n in this.#e?this.#t(n,{}):t.replaceAll("_"," ")}sentence(e){return`${e}${this.tag==="ja"?"。":"."}`}percent(e){return e.toLocaleString(this.tag,{style:"percent"})}translate(e){for(let t of e.querySelectorAll("[data-say], [data-label]")){let n=t.getAttribute("data-say"),s=t.getAttribute("data-label");n&&O(t,this.#t(n,{})),s&&t.setAttribute("aria-label",this.#t(s,{}))}}#t(e,t){let n=this.#e[e];if(Array.isArray(n)){let s=new Intl.PluralRules(this.tag).select(Number(t.count))==="one";n=n[s?0:1]}if(n===void 0)throw new RangeError(`There is no message "${e}".`);return n.replace(/\{(\w+)\}/g,(s,i)=>String(t[i]))}};function kt(o,{chances:e,sides:t,words:n}){if(o.hidden=!e,!e)return;let s=Ln(e,t,n);w(o,{"aria-label":s,title:s}),o.style.setProperty(`--seat-${t.first.seat}`,String(e.first)),o.style.setProperty(`--seat-${t.second.seat}`,String(e.second))}function Ln({first:o,draw:e,second:t,proven:n},s,i){let a=[`${s.first.name} ${i.percent(o)}`,`${i.say("draw")} ${i.percent(e)}`,`${s.second.name} ${i.percent(t)}`];return s.first.seat===1&&a.reverse(),i.say(n?"chancesProven":"chancesGuessed",{shares:a.join(", ")})}var H,_t;function Tn(o){o.detail!==0&&(H=_t,_t=o)}function zt(){addEventListener("click",Tn,{capture:!0,passive:!0})}function St({detail:o,timeStamp:e,clientX:t,clientY:n}){if(o!==1||!H)return o>1;let s=Math.hypot(t-H.clientX,n-H.clientY);return e-H.timeStamp<400&&s<24}var x=({width:o,height:e},{index:t})=>({column:t%o+1,row:e-Math.floor(t/o)}),R=o=>String.fromCharCode(97+o-1),Pt=({board:o,rules:e},t)=>o[Math.floor(t/e.width)]?.[t%e.width],In={x:"first",o:"second"},ne=(o,e)=>In[Pt(o,e)??""],oe=(o,e)=>Pt(o,e)==="#";var D=({ply:o,history:e},t)=>(o-e.length+t)%2===0?"first":"second",se=o=>D(o,o.history.length-1),Te=({name:o,...e})=>o==="custom"?e:{rules:o},y=(o,e=o.history)=>({...Te(o.rules),moves:e.map(t=>t.name).join(" ")}),ie=(o,e)=>JSON.stringify(y(o))===JSON.stringify(y(e)),Et=({moves:o=""})=>String(o).split(" ").filter(Boolean).length;function Ie(o){let e={...o,status:"draw",legal_moves:[],threats:[]};return delete e.to_move,delete e.can_claim_draw,e}function T(o,e=0){let t=Math.abs(o).toFixed(e);return Number(t)===0?t:`${o>0?"+":"−"}${t}`}function ae({score:o,min_score:e,max_score:t,estimate:n}){return o!==void 0?T(o):e>=0?`≥${T(e)}`:t<=0?`≤${T(t)}`:n===void 0?"?":`${T(n,1)}?`}function Y({rules:o,legal_moves:e},t){let n=e.find(i=>i.index===t.index);if(n||!o.gravity)return n;let{column:s}=x(o,t);return e.find(i=>!i.pop&&x(o,i).column===s)}function Mt(o,e){let{sides:t,state:n,words:s}=o,i=m=>m?.index===e.index,{column:a,row:c}=x(n.rules,e),r=ne(n,e.index),l=Y(n,e),u=o.scores.find(m=>i(m.move))?.evaluation,h=o.threats.filter(({cell:m})=>i(m));return[`${R(a)}${c}`,r?t[r].name:s.say(oe(n,e.index)?"blocked":"empty"),l?.pop&&s.say("canPop"),!r&&l&&!i(l)&&s.say("dropsTo",{move:l.name}),i(o.pending)&&s.say("beingPlayed"),i(n.last_move)&&s.say(n.last_move?.pop?"lastPop":"lastMove"),n.winning_lines.some(m=>m.cells.some(i))&&s.say("inLine"),o.best.some(i)&&s.say("bestMove"),o.marks.some(i)&&s.say("marked"),u&&`${s.say(u.outcome)} ${ae(u)}`,...h.map(({player:m})=>s.say("threatBy",{name:t[m].name}))].filter(Boolean).join(", ")}var jt=9,At="p";function Lt({width:o,height:e,gravity:t,pop_out:n},s,i){let a=s?.pop;if(/[a-z]/.test(i))return s?.next==="row"&&s.row===void 0?{column:0,next:"row"}:n&&i===At&&!a?{column:0,pop:!0,next:"column"}:{column:i.charCodeAt(0)-97+1,pop:a,next:"row"};let c=Number(i);if(s?.next==="row"){let l=10*(s.row??0)+c,u=!a&&l>0&&10*l<=e;return{column:s.column,row:l,pop:a,next:u?"row":void 0}}if(c===0&&!s)return;if(o<=jt)return{column:c,pop:a,next:t?void 0:"row"};if(!t)return;let r=10*(s?.column??0)+c;return{column:r<=o?r:c,pop:a,next:"column"}}function Ne({rules:o,legal_moves:e},t){return e.find(n=>{let{column:s,row:i}=x(o,n);return s===t.column&&i===(t.row??i)&&!!n.pop==!!t.pop})}var Tt=({column:o,row:e,pop:t})=>`${t?At:""}${R(o)}${e??""}`;function It(o,e){return o.column===0?e.say("wordNotOpen"):o.pop?e.say("cannotPop",{column:o.column}):o.row===void 0?e.say("columnNotOpen",{column:o.column}):e.say("cellNotOpen",{move:Tt(o)})}function Nt({width:o,gravity:e,pop_out:t},n,s){if(!n){if(!e)return s.say("keysCell");let i=o>jt?s.say("keysWide"):s.say("keysNarrow",{width:o});return t?`${i} ${s.say("keysPop")}`:i}return n.pop&&n.column===0?s.say("thenColumn"):n.column<1||n.column>o?s.say("columnsAre",{last:R(o)}):s.say(e||n.row?"thenEnter":"thenRow",{move:Tt(n)})}var Nn={ArrowLeft:{right:-1,up:0},ArrowRight:{right:1,up:0},ArrowUp:{right:0,up:1},ArrowDown:{right:0,up:-1}},Oe=o=>/^[a-z\d]$/i.test(o.key)&&!Ot(o),Ot=({ctrlKey:o,metaKey:e,altKey:t})=>o||e||t,re=class{element=d("div",{id:"grid",role:"grid"});#e=[];#t;#o;#n;#a;#s=!1;#i;#c;#l;#r;constructor(e,t,n){this.#c=e,this.#l=t,this.#r=n,w(this.element,{"aria-describedby":e.id}),this.element.addEventListener("pointerleave",()=>this.#w(void 0)),this.element.addEventListener("focusout",({relatedTarget:s})=>{s instanceof Node&&this.element.contains(s)||(this.#p(void 0),this.#m(void 0))})}focus(){this.#t?.element.focus({preventScroll:!0}),this.#m(void 0)}show(e){let t=JSON.stringify(this.#i?.state.rules)!==JSON.stringify(e.state.rules);this.#i=e,t&&this.#u(e.state.rules),w(this.element,{"aria-busy":e.busy,"aria-label":e.words.say("board")});for(let n of this.#e)w(n.element,{"aria-label":Mt(e,n)}),n.element.classList.toggle("playable",e.playable&&Y(e.state,n)!==void 0);this.#v(),this.#f()}press(e){let{key:t,repeat:n}=e,s=this.#t,i=this.#i;if(!s||!i||Ot(e))return;let a=Nn[t];if(Oe(e))n||this.#z(t.toLowerCase(),s,i);else if(t==="Enter"||t===" "){let c=t===" "&&this.#n;!n&&!c&&this.#_(s,i)}else if(a){let c=this.#o??s;this.#p(void 0),this.#b(this.#d(c.column+a.right,c.row+a.up)??c)}else if((t==="Escape"||t==="Backspace")&&this.#n)this.#p(void 0),this.#m(void 0);else return;e.preventDefault()}#u(e){let{width:t,height:n}=e,s=this.element.matches(":focus-within");this.#e=Array.from({length:t*n},(c,r)=>this.#h(e,r));let i=this.#e.map(c=>c.element),a=Array.from({length:n},(c,r)=>i.slice(r*t,(r+1)*t));this.element.replaceChildren(...a.map(c=>d("div",{role:"row"},...c))),this.element.classList.toggle("gravity",e.gravity),this.#o=void 0,this.#p(void 0),this.#g(this.#d(Math.ceil(t/2),e.gravity?n:Math.ceil(n/2))),s&&this.focus()}#h(e,t){let n=d("div",{role:"gridcell",tabindex:-1}),s={index:t,element:n,...x(e,{index:t})};return n.addEventListener("click",i=>St(i)||this.#k(s)),n.addEventListener("pointermove",i=>this.#w(i.pointerType==="touch"?void 0:s)),n.addEventListener("focus",()=>{this.#g(s),n.matches(":focus-visible")&&this.#m(s)}),s}#d(e,t){return this.#e.find(n=>n.column===e&&n.row===t)}#g(e){this.#t&&(this.#t.element.tabIndex=-1),this.#t=e,e&&(e.element.tabIndex=0)}#p(e,t){this.#n=e,this.#a=t,this.#s=!1,this.#v()}#v(){if(!this.#i)return;let{state:e,words:t,readonly:n}=this.#i,s=!!(this.#a??this.#n),i=n&&!s?"":Nt(e.rules,this.#n,t);O(this.#c,this.#a??i),this.#c.classList.toggle("answer",s)}#m(e){e!==this.#o&&(this.#o=e,this.#f())}#f(){let e=this.#i;e?.playable?this.#n&&e.state.rules.gravity?this.#r(Ne(e.state,this.#n)):this.#r(this.#o&&Y(e.state,this.#o)):this.#r(void 0)}#w(e){this.#n||this.#m(e)}#b(e){e?.element.focus(),this.#m(e)}#k(e){this.#p(void 0);let t=this.#i?.playable&&Y(this.#i.state,e);t&&this.#l(t)}#_(e,t){let n=this.#n;this.#s?this.#s=!1:n?.column===0?this.#p(void 0):n&&(n.row||t.state.rules.gravity)?this.#y(n,t):this.#o?this.#x(Y(t.state,this.#o),t):n?this.#p(void 0):this.#m(e)}#z(e,t,n){let s=Lt(n.state.rules,this.#n,e);if(s){if(this.#b(this.#d(s.column,s.row??t.row)),!s.next)return this.#y(s,n);this.#p(s),this.#f()}}#y(e,t){let n=Ne(t.state,e);this.#m(void 0),n?this.#x(n,t):this.#p(void 0,It(e,t.words)),this.#s=!0,this.#f()}#x(e,{playable:t,words:n}){this.#p(void 0,e&&!t?n.say("notNow",{move:e.name}):void 0),e&&t&&this.#l(e)}};var On="cubic-bezier(.33, 0, .67, .33)",Rn=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;function Re(o,e){if(Rn())return 0;if(e===0)return o.animate({transform:["scale(1.3)","none"],opacity:[.3,1]},{duration:130,easing:"ease-in"}),130;let t=12*Math.sqrt(e),n=[{transform:`translateY(${-e}px)`,easing:On},{transform:"none",offset:t/(t+130),easing:"ease-out"},{transform:"translateY(-12px)",easing:"ease-in"},{transform:"none"}];return o.animate(n,t+130),t}function Rt(o,e){return Math.max(0,...o.map(t=>Re(t,e)))}var Ke={};jn(Ke,{ABOVE_BOARD:()=>Ct,CELL:()=>z,above:()=>le,at:()=>$e,centre:()=>ce,disc:()=>C,discIcon:()=>F,frame:()=>Ze,labelSize:()=>G,lastMove:()=>Be,lastPop:()=>We,margins:()=>Ce,mark:()=>Ge,openMark:()=>He,outline:()=>Ye,popMark:()=>Ue,popping:()=>ue,score:()=>Ve,threat:()=>De,winningLine:()=>Fe});var z=100,k=40,v=10,Ct=-v-k-4,G=({width:o,height:e})=>6+2.6*Math.max(o,e);function Ce(o){let e=G(o);return{top:o.gravity?70+e:2*v,right:v+e,bottom:v+1.4*e,left:v+e}}function ce(o,e){let{column:t,row:n}=x(o,e);return{x:(t-.5)*z,y:(o.height-n+.5)*z}}var le=(o,e)=>({x:ce(o,e).x,y:Ct}),$e=({x:o,y:e},...t)=>p("g",{transform:`translate(${o} ${e})`},...t);function $t(o,e,t){let n=e*1.2;return o===0?p("circle",{class:t,r:e}):p("path",{class:t,d:`M0 ${-n}L${n} 0 0 ${n} ${-n} 0Z`})}var C=o=>p("g",{class:`disc seat-${o}`},p("circle",{class:"body",r:k}),$t(o,18,"emblem")),F=o=>p("svg",{viewBox:"-43 -43 86 86","aria-hidden":!0},C(o)),De=o=>$e({x:o===0?-29:29,y:-29},$t(o,11,`threat seat-${o}`)),Ye=()=>p("circle",{class:"outline",r:k-5,pathLength:20}),Ge=()=>p("circle",{class:"mark",r:k+3}),Be=()=>p("circle",{class:"last-move",r:6}),We=()=>p("circle",{class:"last-pop",cy:z/2,r:6}),Ue=()=>p("path",{class:"can-pop",d:"M-16 34H16L0 56Z"}),ue=()=>p("g",{class:"popping"},p("circle",{r:k}),p("path",{d:"M0 -18V18M-15 4L0 19 15 4"}));function Ve(o,e){let t=`score ${o.outcome}${o.exact?"":" bound"}`,n=p("text",{class:t},ae(o));return e?p("g",{},p("circle",{class:"back",r:k-v}),n):n}var He=(o,e)=>p("g",{},p("text",{class:"label",y:8-.8*G(o)},String(x(o,e).column)),p("text",{class:"open",y:20},"▼"));function Fe(o,e){let t=e.map(s=>ce(o,s)),n="";for(let s of t)for(let i of t){let a=i.x-s.x,c=i.y-s.y;if(Math.abs(c)>z)continue;let r=a===z||a===0&&c===z,l=o.wrap&&a===z*(1-o.width);r&&(n+=`M${s.x} ${s.y}L${i.x} ${i.y}`),l&&(n+=`M${s.x} ${s.y}l${z/2} ${c/2}M${i.x} ${i.y}l${-z/2} ${-c/2}`)}return p("g",{class:"winning-line"},p("path",{d:n,class:"edge"}),p("path",{d:n}))}function Ze(o){let{rules:e}=o,t=e.width*z,n=e.height*z,s=(r,l)=>`a${2*v} ${2*v} 0 0 1 ${r*2*v} ${l*2*v}`,i=`M${v} ${-v}H${t-v}${s(1,1)}V${n-v}${s(-1,1)}`;i+=`H${v}${s(-1,-1)}V${v}${s(1,-1)}Z`;let a=[],c=v+.7*G(e);for(let r=0;r<e.width*e.height;r++){let{x:l,y:u}=ce(e,{index:r}),{column:h,row:m}=x(e,{index:r});oe(o,r)?a.push($e({x:l,y:u},Cn())):i+=`M${l-k} ${u}a${k} ${k} 0 0 0 ${2*k} 0a${k} ${k} 0 0 0 ${-2*k} 0Z`,m===1&&a.push(p("text",{class:"label",x:l,y:n+c},R(h))),h===1&&a.push(p("text",{class:"label",x:-c,y:u},String(m)))}if(e.wrap){let r=[-v/2,t+v/2].map(l=>`M${l} ${v}V${n-v}`);a.push(p("path",{class:"joined",d:r.join("")}))}return{back:p("rect",{class:"back",width:t,height:n}),face:p("g",{},p("path",{class:"face",d:i}),...a)}}var Cn=()=>p("path",{class:"blocked",d:"M-20 -20L20 20M20 -20L-20 20"});var{ABOVE_BOARD:$n,CELL:de,at:B,centre:Z}=Ke,pe=class{element=p("svg",{id:"picture","aria-hidden":!0});#e=p("g",{id:"discs"});#t=p("g",{});#o=p("g",{});#n=p("g",{id:"preview"});#a;#s;#i;constructor(e,t){this.#a=e,this.#s=t}show(e){let t=this.#i;this.#i=e;let n=i=>!t||JSON.stringify(i(t))!==JSON.stringify(i(e)),s=n(({state:i})=>i.rules);s&&this.#c(e.state),n(({state:i,sides:a})=>[i,a.first.seat])&&(this.#l(e),!s&&t?.state.ply===e.state.ply-1&&this.#r(e.state)),this.#u(e)}preview(e){if(this.#n.replaceChildren(),!e||!this.#i?.state.to_move)return;let{rules:t,to_move:n}=this.#i.state;if(e.pop)return this.#n.append(B(Z(t,e),ue()));let{seat:s}=this.#i.sides[n];this.#n.append(B(Z(t,e),p("g",{class:"ghost"},C(s)))),t.gravity&&this.#n.append(B(le(t,e),C(s)))}#c(e){let{rules:t}=e,n=Ce(t),s=t.width*de+n.left+n.right,i=t.height*de+n.top+n.bottom,{back:a,face:c}=Ze(e);w(this.element,{viewBox:`${-n.left} ${-n.top} ${s} ${i}`}),this.element.replaceChildren(a,this.#e,c,this.#t,this.#o,this.#n);let r={width:s,height:i,cell:de,columns:t.width,label:G(t),...n};for(let[l,u]of Object.entries(r))this.#a.style.setProperty(`--${l}`,String(u))}#l({sides:e,state:t}){let{rules:n,last_move:s}=t;this.#e.replaceChildren();for(let i=0;i<n.width*n.height;i++){let a=ne(t,i);if(!a)continue;let c=w(C(e[a].seat),{"data-index":i});i===s?.index&&!s.pop&&c.append(Be()),this.#e.append(B(Z(n,{index:i}),c))}this.#t.replaceChildren(...t.winning_lines.map(i=>Fe(n,i.cells)))}#r({rules:e,last_move:t}){if(!t)return;let n=[...this.#e.querySelectorAll(".disc")],s=a=>Number(a.getAttribute("data-index"));if(t.pop){let{column:a}=x(e,t),c=n.filter(r=>x(e,{index:s(r)}).column===a);return this.#s(Rt(c,de))}let i=n.find(a=>s(a)===t.index);i&&this.#s(Re(i,e.gravity?Z(e,t).y-$n:0))}#u({state:e,sides:t,readonly:n,pending:s,best:i,marks:a,scores:c,threats:r}){let{rules:l,to_move:u,last_move:h}=e,m=(g,b)=>B(Z(l,g),b),f=l.gravity&&!n?e.legal_moves:[];if(this.#o.replaceChildren(...f.map(g=>g.pop?m(g,Ue()):B(le(l,g),He(l,g))),...a.map(g=>m(g,Ge())),...c.map(({move:g,evaluation:b})=>m(g,Ve(b,g.pop===!0))),...i.map(g=>m(g,Ye())),...r.map(({cell:g,player:b})=>m(g,De(t[b].seat)))),h?.pop&&this.#o.append(m(h,We())),s&&u){let g=s.pop?ue():C(t[u].seat);this.#o.append(m(s,p("g",{class:"pending"},g)))}}};var Dt=["state","marks","best","scores","threats","pending","chances"],W=class extends ${static observedAttributes=["disabled","readonly","busy","swapped","first-name","second-name","lang"];static{for(let e of Dt)Object.defineProperty(this.prototype,e,{get(){return this.#e[e]},set(t){this.#e[e]=t,this.#l()}})}#e={};#t=!1;#o=d("p",{id:"keys",class:"keys",part:"keys","aria-live":"polite"});#n=d("div",{id:"bar",class:"bar",role:"img",hidden:""});#a=d("div",{class:"board"});#s=new pe(this.#a,e=>this.#d(e));#i=new re(this.#o,e=>this.#h(e),e=>this.#s.preview(e));#c;constructor(){super(),this.#a.append(this.#s.element,this.#i.element,this.#n),this.#c=this.buildShadow([ee,mt],this.#a,this.#o).wrapper,this.#c.hidden=!0,this.addEventListener("keydown",e=>this.#i.press(e)),this.takeEarlyProperties(Dt)}connectedCallback(){zt(),this.#l()}attributeChangedCallback(){this.#l()}focus(){this.#r(),this.#i.focus()}show(e,t={}){this.#e={...t,state:e},this.#t=!0,this.#r()}#l(){this.#t=!0,queueMicrotask(()=>this.#r())}#r(){if(!this.#t)return;this.#t=!1;let{state:e}=this.#e;if(this.#c.hidden=!e,!e)return;let t=this.#u(e);this.#c.lang=t.words.tag,this.#s.show(t),this.#i.show(t),kt(this.#n,t)}#u(e){let{marks:t,best:n,scores:s,threats:i,pending:a,chances:c}=this.#e,r=te(this.language),l=this.hasAttribute("swapped"),u=this.hasAttribute("readonly"),h=(m,f)=>({seat:f,name:this.getAttribute(m)||r.say(f===0?"red":"yellow")});return{state:e,words:r,sides:{first:h("first-name",l?1:0),second:h("second-name",l?0:1)},playable:!u&&!this.hasAttribute("disabled"),busy:this.hasAttribute("busy"),readonly:u,marks:t??[],best:n??[],scores:s??[],threats:i??[],pending:a,chances:c}}#h(e){this.dispatchEvent(new CustomEvent("fourcast-choose",{detail:e,bubbles:!0}))}#d(e){this.dispatchEvent(new CustomEvent("fourcast-land",{detail:e,bubbles:!0,composed:!0}))}};var Yt=M`
  h2 {
    font-size: 16px;
  }

  button,
  input,
  select {
    color: inherit;
    font: inherit;
    accent-color: var(--blue);
  }

  button,
  select,
  input:is([type="number"], [type="password"], [type="text"]) {
    min-height: 44px;
    padding: 0 14px;
    border: 1px solid var(--edge);
    border-radius: 11px;
    background: var(--card);
  }

  button {
    font-weight: 600;
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
  }

  @media (hover: hover) {
    button:hover {
      border-color: var(--muted);
    }
  }

  button[aria-disabled="true"] {
    border-color: var(--edge);
    opacity: 0.5;
    cursor: default;
  }

  button.primary {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--page);
  }

  button.small {
    min-height: var(--small-button, 32px);
    padding: 0 10px;
    font-size: 13px;
  }

  button.icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    padding: 0;
  }

  button.icon svg {
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .row,
  .heading {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  .row > :not(.icon) {
    flex: 1;
    min-width: 0;
  }

  .heading {
    justify-content: space-between;
  }

  .muted {
    color: var(--muted);
    font-size: 13px;
  }

  .card {
    padding: 14px 16px;
    border: 1px solid var(--edge);
    border-radius: 16px;
    background: var(--card);
    box-shadow: var(--shadow);
    scroll-margin: 10px;
  }

  .card > * + * {
    margin-top: 10px;
  }

  .card > p:empty {
    margin: 0;
  }

  .counts {
    display: flex;
    padding: 8px 0;
    border-radius: 11px;
    background: var(--sunken);
    text-align: center;
  }

  .counts div {
    flex: 1;
  }

  .counts dt {
    color: var(--muted);
    font-size: 13px;
  }

  .counts dd {
    font-size: 20px;
    font-weight: 700;
  }

  .notice {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    align-items: center;
    padding: 5px 5px 5px 12px;
    border: 1px solid var(--warning);
    border-radius: 14px;
    background: color-mix(in srgb, #fcc53a 16%, var(--card));
    font-size: 14px;
    line-height: 1.25;
  }

  .notice > :first-child {
    flex: 1 1 144px;
    padding-block: 5px;
    overflow-wrap: anywhere;
  }

  .detail {
    display: block;
  }

  @media (pointer: coarse), (max-width: 895px) {
    button {
      --small-button: 44px;
    }
  }

  @media (max-width: 895px), (max-height: 496px) {
    .card {
      padding: 9px 11px;
    }

    .card > * + * {
      margin-top: 6px;
    }
  }
`;var Gt=M`
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    align-items: start;
    max-width: var(--fourcast-width, 560px);
    margin-inline: auto;
    padding: 8px;
    border-radius: 16px;
    background: var(--page);
  }

  /* A live region must be in the page before it has anything to say. */
  .live:has(> [hidden]) {
    position: absolute;
  }

  .hint-card {
    border: 2px dashed var(--blue);
  }

  .best b {
    color: var(--good);
  }

  .blunder b {
    color: var(--bad);
  }

  .inaccuracy b,
  .mistake b {
    color: var(--warning);
  }

  .result h2 {
    font-size: 26px;
    letter-spacing: -0.02em;
    text-align: center;
  }

  .graph {
    display: block;
    width: 100%;
    border-radius: 11px;
  }

  .graph .half {
    fill: var(--disc);
    opacity: 0.14;
  }

  .graph text {
    fill: var(--muted);
    font-size: 10px;
  }

  .graph .axis {
    stroke: var(--muted);
    stroke-width: 0.5;
  }

  .graph .cursor {
    stroke: var(--blue);
    stroke-width: 2;
  }

  .graph .trace {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  .graph .point {
    fill: var(--ink);
  }

  .graph .slip {
    fill: var(--bad);
    stroke: var(--card);
  }

  .graph .guess {
    fill: var(--card);
    stroke: var(--ink);
  }

  .graph .target {
    fill: transparent;
    cursor: pointer;
  }

  .verdict {
    min-height: 2lh;
  }

  #puzzle .row > * {
    flex: auto;
  }

  .refutation {
    display: flex;
    gap: 6px;
  }

  .refutation :last-child {
    flex: 1;
  }

  .grades {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(66px, 1fr));
    gap: 4px;
    padding: 0;
    list-style: none;
  }

  .grades button {
    display: flex;
    gap: 4px;
    align-items: center;
    width: 100%;
    min-height: var(--small-button, 30px);
    padding: 0 6px;
    border-radius: 8px;
    font-size: 13px;
    font-weight: 400;
  }

  .grades svg {
    flex: none;
    width: 14px;
  }

  .grades b {
    margin-left: auto;
  }

  .grades [aria-current="true"] {
    border-color: var(--blue);
    box-shadow: 0 0 0 1px var(--blue);
  }

  @media (max-width: 895px), (max-height: 496px) {
    .reviewing .scoreboard {
      display: none;
    }

    .result h2 {
      font-size: 18px;
    }

    .verdict {
      font-size: 14px;
      line-height: 1.35;
    }
  }
`;var Bt=M`
  .table,
  .cards {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }

  .table {
    gap: 8px;
  }

  .scoreboard {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 6px;
    align-items: center;
  }

  .seat {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-self: start;
    padding: 6px 10px;
    border: 2px solid transparent;
    border-radius: 14px;
    line-height: 1.2;
  }

  .seat:last-child {
    flex-direction: row-reverse;
    justify-self: end;
    text-align: right;
  }

  .seat.to-move {
    border-color: var(--ink);
    background: var(--card);
  }

  .seat svg {
    flex: none;
    width: clamp(22px, 6vw, 34px);
  }

  .seat small,
  .match span {
    display: block;
    color: var(--muted);
    font-size: 13px;
  }

  .match,
  .status {
    text-align: center;
  }

  .status {
    font-weight: 600;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    justify-content: center;
  }

  .seat b,
  .status {
    overflow-wrap: anywhere;
  }

  @media (max-width: 895px), (max-height: 496px) {
    .table {
      gap: 3px;
    }

    .cards {
      gap: 6px;
    }

    .actions {
      flex-wrap: nowrap;
      gap: 4px;
    }

    .actions button,
    .actions ::slotted(button) {
      flex: auto;
      /* A page's own rule for a slotted button would otherwise win. */
      padding: 0 5px !important;
      font-size: 14px !important;
      line-height: 1.1 !important;
      white-space: normal !important;
    }

    .scoreboard {
      grid-template-columns: auto minmax(0, 1fr) auto;
      gap: 3px;
    }

    .seat {
      gap: 6px;
      padding: 3px 6px;
      font-size: 14px;
    }

    .seat svg {
      width: 24px;
    }

    .match span {
      overflow: hidden;
      font-size: 12px;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    .status {
      font-size: 14px;
      line-height: 1.35;
    }
  }

  /* In the other languages the line often wraps, which must not move the board. */
  @media (max-width: 480px) {
    .status:not(:lang(en)) {
      align-content: center;
      min-height: 2lh;
    }
  }
`;var P="friend",Wt="strength",I="adaptive",qe=["easy","normal","hard","perfect",Wt,I,P],Dn=100,Ut=[0,1],Je=o=>o===Wt||o===I;function Vt({opponent:o,strength:e}){return qe.some(n=>n===o)?!Je(o)||o===I&&e===void 0||e!==void 0&&Number.isInteger(e)&&e>=1&&e<=Dn?void 0:"badStrength":"badOpponent"}var Ht=({opponent:o,strength:e,seed:t})=>Je(o)&&e?{strength:e,seed:t}:{level:o,seed:t},Xe=()=>Math.floor(Math.random()*2**31),Ft=o=>o===0?1:0;function K(o,e,t){return{...{opponent:o,...Je(o)&&{strength:t},starter:e},seed:Xe(),hints:0,undos:0,series:{wins:[0,0],draws:0}}}function Zt(o){let{opponent:e,starter:t,strength:n}=o.match;return{...K(e,Ft(t),e===I?void 0:n),series:he(o)}}function he({match:o,state:e}){let t=[...o.series.wins];return e.winner&&(t[q(o,e.winner)]+=1),{wins:t,draws:o.series.draws+ +(e.status==="draw")}}var q=(o,e)=>e==="first"?o.starter:Ft(o.starter),U=(o,e)=>e===o.starter?"first":"second",j=(o,e)=>e!==void 0&&o.opponent!==P&&q(o,e)===1,me=({match:o,state:e})=>e.to_move!==void 0&&!j(o,e.to_move);function Kt({match:o,position:e}){let t=j(o,"first")?1:0;return Et(e)>t}function Qe({match:o,state:e}){if(o.claimed&&!j(o,D(e,e.history.length)))return e.history;let t=e.history.findLastIndex((n,s)=>!j(o,D(e,s)));return t<0?void 0:e.history.slice(0,t)}var qt=["gravity","wrap","misere","filled_sides","pop_out"],Yn=["width","height","connect","puzzle","win_in"],et=["rules","width","height","connect","blocked",...qt],tt=[...et,"moves","opponent","strength","starter","puzzle","win_in"],Gn=50,Bn=3;function Jt(o){let e=o("opponent")?.trim().toLowerCase()||P,t=o("starter")?.trim().toLowerCase()==="opponent"?1:0,n=o("strength")??(e===I?void 0:Gn);return{position:Qt(o,[...et,"moves"]),match:K(e,t,n===void 0?void 0:Number(n))}}function Xt(o){let{puzzle:e,win_in:t=Bn,...n}=Qt(o,[...et,"puzzle","win_in"]);if(e!==void 0)return{...n,win_in:t,seed:e==="daily"||e===""?nt():e}}function nt(){let o=new Date;return 1e4*o.getFullYear()+100*(o.getMonth()+1)+o.getDate()}function Qt(o,e){let t={};for(let n of e){let s=o(n);s!==null&&(t[n]=Wn(n,s))}return t}function Wn(o,e){return qt.includes(o)&&/^(true|false|)$/.test(e)?e!=="false":Yn.includes(o)&&/^\d+$/.test(e)?Number(e):e}var Un=[400,413,422],Vn=[408,429,503],_=class extends Error{constructor(e,t){super(e?.detail??"The service cannot be reached."),this.problem=e,this.retryAfterSeconds=Number(t)||void 0}get refused(){return Un.includes(this.problem?.status??0)}get passes(){return!this.problem||Vn.includes(this.problem.status)}get needsKey(){return this.problem?.code==="unauthenticated"}};async function ot(o){try{return await o}catch(e){if(e instanceof _)return;throw e}}async function*en(o){let e=o.pipeThrough(new TextDecoderStream).getReader(),t="";for(let n=await e.read();!n.done;n=await e.read()){let s=(t+n.value).split(/\r?\n\r?\n/);t=s.pop()??"";for(let i of s){let a=/^data: ?(.*)$/m.exec(i)?.[1];a&&(yield{event:/^event: ?(.*)$/m.exec(i)?.[1]??"message",data:a})}}}async function tn({service:o,apiKey:e,...t},n,s,i){let a=await t.client;if(a&&typeof a!="function")return Hn(a,n,s);let{route:c,query:r={},aside:l=!1,progress:u}=n,h=new URL(`${a?"/":o}v1/${c}`,document.baseURI);for(let[E,L]of Object.entries(r))h.searchParams.set(E,String(L));let m=n.body&&JSON.stringify(n.body),f=new Headers;m&&f.set("Content-Type","application/json"),e&&f.set("Authorization",`Bearer ${e}`);let g=new Request(h,{method:m?"POST":"GET",body:m,headers:f,signal:s,cache:"no-store"}),b=await(a??fetch)(g),A=E=>{let L=JSON.parse(E);return i({route:c,url:h,body:m,aside:l,keyed:!!e||b.status===401,response:b,answer:L}),L};if(!b.ok){let E=b.headers.get("Content-Type")?.startsWith("application/problem+json");throw new _(E?A(await b.text()):void 0,b.headers.get("Retry-After"))}if(!u||!b.body)return A(await b.text());for await(let{event:E,data:L}of en(b.body)){if(s.throwIfAborted(),E==="result")return A(L);if(E==="error")throw new _(A(L));u(A(L))}throw new _}async function Hn(o,{route:e,body:t},n){try{return await Reflect.apply(Reflect.get(o,e),o,t?[t,{signal:n}]:[{signal:n}])}catch(s){let{problem:i,retryAfter:a}=Object(s);throw new _(i,a)}}var Fn=3e3,Zn=2e4,nn=3e3,on=5e3,sn=1e4,an=15e3,fe=class{spoken="en";#e;#t;#o;constructor(e,t,n){this.#e=e,this.#t=t,this.#o=n}rules=(e=new AbortController().signal)=>this.#s({route:"rules",insist:!0},e);state=(e,t,n)=>this.#s({route:"state",body:e,...n},t);move=(e,t)=>this.#s({route:"move",body:e,insist:!0},t);chances=(e,t)=>this.#s({route:"chances",body:e,aside:!0},t);strength=(e,t)=>this.#s({route:"strength",body:{games:e},expectedMs:nn},t);hint=(e,t)=>this.#n("hint",e,0,t);puzzle=(e,t)=>this.#n("puzzle",e,nn,t);review=(e,t)=>this.#n("review",{...e,time_limit_ms:on},on,t);report=(e,t)=>this.#n("report",{games:e,time_limit_ms:an},an,t);watch=(e,t,n)=>{let s={...e,time_limit_ms:sn};return this.#s({route:"solve/stream",query:s,progress:n,expectedMs:sn},t)};async#n(e,t,n,s){let i=await this.#a(s),a=await this.#s({route:e,body:{...t,lang:i},expectedMs:n},s);return this.spoken=i,a}async#a(e){let t=this.#e.language();if(Ae.includes(t))return t;let{languages:n}=await this.rules(e);return[t,Le(t)].find(s=>n.includes(s))??"en"}async#s(e,t){try{for(;;){let n=new AbortController;try{return await this.#i(e,t,n)}catch(s){t.throwIfAborted();let i=s instanceof _?s:new _;if(i.refused&&!e.insist)throw i;n.signal.aborted||await this.#t.wait(e,i,t)}}}finally{this.#t.forget(e)}}async#i(e,t,n){let{expectedMs:s=0}=e,i=setTimeout(()=>this.#t.late(e,()=>n.abort()),s+Fn),a=AbortSignal.any([t,n.signal,AbortSignal.timeout(s+Zn)]),c=r=>{e.progress&&r.response.ok&&this.#t.forget(e),this.#o(r)};try{let r=await tn(this.#e.connection(),e,a,c);return t.throwIfAborted(),r}finally{clearTimeout(i)}}};var S=class{#e;#t;constructor(e){this.#t=e}get busy(){return this.#e!==void 0}cancel(){this.#e?.abort(),this.#e=void 0}async run(e){this.cancel();let{signal:t}=this.#e=new AbortController;this.#t();try{await e(t)}catch(n){if(!t.aborted)throw n}finally{t.aborted||(this.#e=void 0,this.#t())}}};var ge=class{shown=0;#e;#t;#o;#n;#a;#s;constructor(e,t){this.#n=e,this.#a=t,this.#s=new S(t)}get advice(){return this.#t??this.#e}get step(){return this.advice?.steps[this.shown-1]}get told(){return this.shown===this.advice?.steps.length}get busy(){return this.#s.busy}get available(){return this.#o!==void 0&&!this.told&&!this.busy}follow(e,t){this.#t=t,!(e&&this.#o&&ie(e,this.#o))&&(this.#s.cancel(),this.#o=e,this.#e=void 0,this.shown=0)}async next(e){if(!this.available)return;let t=()=>{this.shown+=1,this.shown===1&&e()};if(!this.advice)return this.#i(t);t(),this.#a()}async translate(){this.#e&&await this.#i(()=>{})}#i(e){return this.#s.run(async t=>{this.#o&&(this.#e=await this.#n.hint(y(this.#o),t),e())})}};var ve=class{#e=new Map;#t;constructor(e){this.#t=e}get latest(){return[...this.#e.values()].at(-1)}late(e,t){this.#e.set(e,{wake:t}),this.#t()}wait(e,t,n){return new Promise(s=>{let i=t.passes?1e3*(t.retryAfterSeconds??3):void 0,a=()=>{clearTimeout(r),n.removeEventListener("abort",a),c.until&&=performance.now(),s()},c={error:t,wake:a,until:i&&performance.now()+i},r=i&&setTimeout(a,i);n.addEventListener("abort",a),this.#e.set(e,c),this.#t()})}forget(e){this.#e.delete(e)&&this.#t()}wakeAll(){if(this.#e.size!==0){for(let{wake:e}of this.#e.values())e();this.#t()}}};var Kn=["wrap","misere","filled_sides","pop_out"];function qn(o,e,t){return o===P?{seat:e,name:t.say(e===0?"red":"yellow")}:e===0?{seat:e,name:t.say("you"),isYou:!0}:{seat:e,name:t.say("computer")}}function rn(o,e,t){let n=s=>t[s]?{seat:s,name:t[s]}:qn(o.opponent,s,e);return{first:n(q(o,"first")),second:n(q(o,"second"))}}var st=({first:o,second:e},t)=>o.seat===t?o:e;function cn({opponent:o,strength:e},t){return o===P?t.say("twoPlayers"):`${t.named("opponent",o)}${e?` ${e}`:""}`}function ln(o,e){let t=`${o.width}×${o.height}`;return o.name!=="custom"?`${e.named("rules",o.name)} ${t}`:[t,e.say("inARow",{connect:o.connect}),!o.gravity&&e.say("noGravity"),...Kn.map(n=>o[n]&&e.say(n))].filter(Boolean).join(", ")}var un=(o,e)=>["wrap","misere","pop_out"].filter(t=>o[t]).map(t=>e.say(`about_${t}`)),it=(o,e,t)=>o.last_move?t.about(e[se(o)],"played",{move:o.last_move.name}):"",we=({winner:o},e,t)=>o?t.about(e[o],"wins"):t.say("drawn");function dn({outcome:o,plies:e,min_score:t,max_score:n,estimate:s},i,a){if(o==="draw")return a.say("bestDraw");if(o==="unknown"){let c=a.say("unproven",{min:T(t),max:T(n)});return s===void 0?c:`${c} ${a.about(i,"estimate",{estimate:T(s,1)})}`}return e===void 0?a.about(i,o==="win"?"bestWin":"bestLoss"):a.about(i,o==="win"?"bestWinIn":"bestLossIn",{count:Math.ceil(e/2)})}var Jn=10,Xn={moves:"",player:"first"};function pn(o,e,t){let{position:n,match:s}=e;if(s.opponent===P)return o;let i=o.filter(({seed:c})=>c!==s.seed);if(!Kt(e))return i;let a={...n,player:U(s,0),...t&&{against:t}};return[...i,{seed:s.seed,game:a}].slice(-Jn)}async function hn(o,e,t,n){let s=r=>t(r.length>0?r:[Xn],n),i=e.map(({game:r})=>r),a=await ot(s(i));if(a)return a;let c=[];for(let r of i)await ot(o.strength([r],n))&&c.push(r);return s(c)}var Qn=450,at=()=>new Promise(o=>setTimeout(o,Qn)),be=class{game;pending;adaptedFrom;#e;#t;#o;#n;#a;constructor(e,t,n){this.#e=e,this.#t=t,this.#o=n,this.#n=new S(n.changed),this.#a=new S(n.changed)}get opening(){return this.#a.busy}get busy(){return this.#n.busy||this.opening}get canMove(){return this.game!==void 0&&!this.busy&&me(this.game)}get canClaim(){return this.canMove&&this.game?.state.can_claim_draw===!0}get canUndo(){return!this.opening&&this.hasPersonsMove}get hasPersonsMove(){return this.game!==void 0&&(this.pending??Qe(this.game))!==void 0}visit(e,t){return this.#s(e,!1,t)}async start(e,t){await this.#s(e,!0,t),await this.reply()}async rematch(){this.#t.isBehind()||!this.game||await this.start({position:y(this.game.state,[]),match:Zt(this.game)})}async move(e){if(this.#t.isBehind()||!this.game||!this.canMove)return;let{match:t,state:n}=this.game,s=y(n,[...n.history,e]);this.pending=e,this.#t.keep({position:s,match:t},!0),await this.#i(s,t,!0)}claimDraw(){this.#t.isBehind()||!this.game||!this.canClaim||this.#l(this.game,!0)}async undo(){if(this.#t.isBehind()||!this.game||!this.canUndo)return;let{match:e,state:t}=this.game;if(this.pending)return this.#n.cancel(),this.#r(this.game,!0);let n={...e,claimed:void 0,undos:e.undos+1};await this.#i(y(t,Qe(this.game)),n,!1)}countHint(){if(!this.game||this.#t.isBehind())return;let{match:e,state:t}=this.game;this.#r({state:t,match:{...e,hints:e.hints+1}},!1)}async reply(){let{game:e}=this;e&&!this.busy&&j(e.match,e.state.to_move)&&await this.#n.run(t=>this.#c(e,t))}cancel(){this.#n.cancel(),this.#a.cancel(),this.pending=void 0}#s({position:e,match:t},n,s){return this.#a.run(async i=>{let a=this.#t.recentGames(),c=t.opponent===I&&t.strength===void 0,r=c?(await hn(this.#e,a,this.#e.strength,i)).next:void 0,l=await this.#e.state(e,i),u=Number(a.at(-1)?.game.against)||void 0;this.adaptedFrom=c&&u!==r?u:void 0,this.#n.cancel(),s?.();let h={match:c?{...t,strength:r}:t,state:t.claimed&&l.can_claim_draw?Ie(l):l};n?this.#r(h,!0):this.#u(h)})}#i(e,t,n){return this.#n.run(async s=>{let i={match:t,state:await this.#e.state(e,s,{insist:!0})};this.#r(i,!0),n&&this.#o.moved(i.state),j(t,i.state.to_move)&&await this.#c(i,s)})}async#c(e,t){let n=at(),s=await this.#e.move({...y(e.state),...Ht(e.match)},t);if(await n,t.throwIfAborted(),s.claim_draw)return this.#l(e,!1);this.#r({match:e.match,state:s.state},!1),this.#o.moved(s.state)}#l({match:e,state:t},n){let s=Ie(t);this.#r({match:{...e,claimed:!0},state:s},n),this.#o.ended(s)}#r(e,t){this.#t.keep({position:y(e.state),match:e.match},t),this.#u(e)}#u(e){this.game=e,this.pending=void 0,this.#o.changed()}};var ye=class{shown;wrong;pending;#e;#t;#o;#n;constructor(e,t){this.#e=e,this.#t=t,this.#o=new S(t.changed),this.#n=new S(t.changed)}get finding(){return this.#o.busy}get busy(){return this.finding||this.#n.busy}get canMove(){return this.shown?.state.to_move!==void 0&&!this.busy}get played(){return this.shown?this.shown.state.ply-this.shown.puzzle.state.ply:0}get advice(){let e=this.played===0?this.shown?.puzzle:void 0;return e?.solution[0]&&{move:e.solution[0],steps:e.steps,reasons:e.reasons}}ask(e){return this.open(t=>this.#e.puzzle(e,t))}open(e){return this.#o.run(async t=>{let n=await e(t);this.cancelTurn();let s=K("perfect",n.state.to_move==="first"?0:1);this.shown={puzzle:n,load:e,match:s,state:n.state}})}cancelTurn(){this.#n.cancel(),this.wrong=void 0,this.pending=void 0}close(){this.#o.cancel(),this.cancelTurn(),this.shown=void 0,this.#t.changed()}async translate(){let{shown:e}=this;!e||this.finding||await this.#o.run(async t=>{e.puzzle=await e.load(t)})}async move(e){let{shown:t}=this;!t||!this.canMove||(this.pending=e,this.wrong=void 0,await this.#n.run(async n=>{let s=r=>{t.state=r,this.#t.changed(),this.#t.moved(r)},i=await this.#s(t.state,e,n),a=i.winner===t.puzzle.state.to_move,c=i.to_move&&await this.#a(t.puzzle,i,n);if(this.pending=void 0,!a&&!c)return void(this.wrong=e);s(i),c&&(await at(),n.throwIfAborted(),s(c))}))}async#a({solution:e,state:t},n,s){let i=n.history.slice(t.history.length),a=e[i.length];if(!a)return;if(i.every((u,h)=>u.name===e[h]?.name))return this.#s(n,a,s);if(i.length===1)return;let c=await this.#e.move({...y(n),level:"perfect"},s),{outcome:r,plies:l=1/0}=c.evaluation??{};return r==="loss"&&i.length+l<=e.length?c.state:void 0}#s(e,t,n){return this.#e.state(y(e,[...e.history,t]),n,{insist:!0})}};var mn=(o,e)=>o.reviewed_moves.find(t=>t.ply===e),xe=class{shown;wanted={ply:0,depth:0};#e;#t;#o;#n;constructor(e,t){this.#o=e,this.#n=new S(t)}get busy(){return this.#n.busy}open(e,t,n){return this.#e=e,this.#t=t,this.#n.run(async s=>{let i=await this.#o.review({...y(e),...t&&{player:t}},s);this.wanted={ply:n??i.key_moment??i.turning_point??e.history.length,depth:0},await this.#a(e,i,s)})}async translate(){this.#e&&await this.open(this.#e,this.#t,this.shown?.ply)}async go(e,t=0){let n=this.#e,s=this.shown?.review;!n||!s||e<0||e>n.history.length||t<0||t>(mn(s,e)?.refutation.length??0)||(this.wanted={ply:e,depth:t},await this.#n.run(i=>this.#a(n,s,i)))}close(){this.#n.cancel(),this.#e=void 0,this.shown=void 0}follow(e){this.#e&&(!e||e.to_move||!ie(e,this.#e))&&this.close()}async#a(e,t,n){let{ply:s,depth:i}=this.wanted,a=mn(t,s),c=[...e.history.slice(0,s),...a?.refutation.slice(0,i)??[]],r=await this.#o.state(y(e,c),n,{aside:!0});this.shown={ply:s,depth:i,review:t,move:a,state:r}}};var ke=class{message;undoAllowed=!0;#e;#t;constructor(e,t,n){this.#e=e,this.#t=n,this.host=t,this.patience=new ve(n.changed),this.api=new fe(e,this.patience,t.observe),this.play=new be(this.api,t,n),this.puzzles=new ye(this.api,n),this.hints=new ge(this.api,n.changed),this.replay=new xe(this.api,n.changed)}get words(){return te(this.#e.language())}get hasKey(){return this.#e.connection().apiKey!==""}get shown(){let{game:e}=this.play;return this.puzzles.shown??(e&&{match:e.match,state:this.replay.shown?.state??e.state})}get judged(){let{shown:e}=this.replay;return e?.depth===0?e.move:void 0}sidesOf({match:e}){return rn(e,this.words,this.#e.names())}follow(){let{play:e,puzzles:t,hints:n,replay:s}=this,i=t.shown;s.follow(i?void 0:e.game?.state),i?n.follow(me(i)?i.state:void 0,t.advice):n.follow(e.canMove?e.game?.state:void 0)}say(e){this.message=e,this.#t.changed()}async attempt(e,t=n=>n.say("refused")){try{return await e,!0}catch(n){if(!(n instanceof _))throw n;return this.say({text:t,detail:n.message}),!1}}async visit(e,t,n){let s=Vt(e.match);return s?(this.say({text:i=>`${t(i)} ${i.say(s,{opponents:qe.join(", ")})}`}),!1):this.attempt(this.play.visit(e,n),t)}attemptPuzzle(e){return this.attempt(e,t=>t.say("badPuzzle"))}move(e){return this.attempt((this.puzzles.shown?this.puzzles:this.play).move(e))}async hint(){this.puzzles.shown?await this.attempt(this.hints.next(()=>{})):this.host.isBehind()||await this.attempt(this.hints.next(()=>this.play.countHint()))}async review(){if(!this.play.game)return;let{match:e,state:t}=this.play.game;await this.attempt(this.replay.open(t,e.opponent===P?void 0:U(e,0)))}translate(){for(let e of[this.hints,this.replay,this.puzzles])this.attempt(e.translate())}stop(){this.play.cancel(),this.hints.follow(void 0),this.replay.close(),this.puzzles.close()}};function fn(){let o=[];return{recentGames:()=>o,keep:e=>{o=pn(o,e,e.match.strength)},isBehind:()=>!1,observe:()=>{},annotate:()=>({}),drawn:()=>{}}}var eo=6,V=({api:o},e)=>d("span",{lang:o.spoken},e);function gn({ui:o,session:e,words:t}){let{advice:n,step:s,shown:i,told:a}=e.hints;if(o.byId("hint-card").hidden=!s,o.write("hint",t.say(s&&!a?"more":"hint")),!n||!s)return;let c={move:n.move.name,step:i,total:n.steps.length};o.write("hint-title",t.say(a?"hintMove":"hintStep",c));let[r,l]=a?n.reasons:[],u=o.fill("hint-message",V(e,r?n.message??r.text:s.text)),h=a?(n.avoid??[]).map(({move:m})=>m.name):[];o.fill("hint-reasons",a&&n.claim_draw===!0&&t.say("claimIsBest"),l&&V(e,l.text),h.length>0&&h.length<=eo&&t.say("avoid",{moves:h.join(", ")}),a&&n.complete===!1&&t.say("hintUnproven")),u&&o.byId("hint-message").scrollIntoView({block:"nearest"})}function vn({ui:o,session:e,words:t},{match:n,state:s}){let{play:i,puzzles:a}=e,c=a.shown?void 0:i.adaptedFrom,r=n.strength,l=un(s.rules,t);c&&r&&l.unshift(t.say(r>c?"stronger":"weaker",{from:c,to:r}));let u=a.shown?a.played>0:i.hasPersonsMove;o.byId("note").hidden=u||l.length===0,o.write("note",l.join(" "))}function wn({seed:o},e){return o===void 0?e.say("missedWin"):e.say(o===nt()?"dailyPuzzle":"puzzle")}var _e=class{#e;show({ui:e,session:t,words:n}){let{shown:s}=t.puzzles;if(e.byId("puzzle").hidden=!s,!s)return;let i=e.find("win-in",HTMLSelectElement);for(let c of i.options)O(c,n.say("winInShort",{count:Number(c.value)}));s!==this.#e&&(i.value=String(s.puzzle.win_in)),i.selectedIndex<0&&(i.selectedIndex=0),this.#e=s;let a=s.state.to_move?[]:s.puzzle.reasons;e.fill("puzzle-reasons",...a.map(({text:c})=>V(t,c)))}};var ze=class{#e;#t;#o;constructor(e,t){this.#t=e,this.#o=t,e.onPress("retry",()=>t.patience.wakeAll()),e.onPress("dismiss",()=>t.say(void 0))}show(){let{byId:e,fill:t}=this.#t,{patience:n,message:s,words:i,hasKey:a}=this.#o,c=n.latest,r=c?.error?.needsKey===!0,l=c?to(c.error,a,i):s?.text(i),u=!c&&s?.detail&&d("span",{lang:"en",class:"detail"},s.detail);e("notice").hidden=!l,t("notice-text",l,u),e("key-slot").hidden=!r,e("retry").hidden=!c||r,e("dismiss").hidden=c!==void 0,this.#n(c?.until)}#n(e){if(clearTimeout(this.#e),e===void 0)return this.#t.write("countdown","");let t=e-performance.now(),n=Math.ceil(t/1e3);this.#t.write("countdown",this.#o.words.say(n>0?"tryingIn":"trying",{seconds:n})),n>0&&(this.#e=setTimeout(()=>this.#n(e),t%1e3))}};function to(o,e,t){return o?.needsKey?t.say(e?"wrongKey":"needsKey"):`${t.say(no(o),{status:o?.problem?.status??0})} ${t.say("gameKept")}`}function no(o){return o?o.problem?o.passes?o.problem.code==="rate_limited"?"rateLimited":"busy":"failed":"unreachable":"slow"}var J=360,X=140,rt=10,oo=24,Se=.4,so=.32;function io({outcome:o,min_score:e,max_score:t,estimate:n},s){return o==="win"?Se+(1-Se)*e/s:o==="loss"?-Se+(1-Se)*t/s:(n??0)*so}function bn(o,{sides:e,words:t},{reviewed_moves:n},s){let i=Math.max(1,...n.flatMap(({evaluation:f})=>[f.min_score,-f.max_score])),a=X/2,c=(J-2*rt)/n.length,r=n.map(f=>{let g=io(f.evaluation,i)*(e[f.player].seat===0?1:-1);return{move:f,x:rt+f.ply*c,y:a-g*(a-oo)}}),l=r.map(({x:f,y:g})=>`${f},${g}`).join(" "),u=rt+s*c,h=st(e,0),m=st(e,1);w(o,{viewBox:`0 0 ${J} ${X}`,"aria-label":t.say("graph",{upper:h.name,lower:m.name})}).replaceChildren(p("rect",{class:"half seat-0",width:J,height:a}),p("rect",{class:"half seat-1",width:J,height:a,y:a}),p("text",{x:8,y:15},t.about(h,"ahead")),p("text",{x:8,y:X-7},t.about(m,"ahead")),p("path",{class:"axis",d:`M0 ${a}H${J}`}),p("path",{class:"cursor",d:`M${u} 0V${X}`}),p("polyline",{class:"trace",points:l}),...r.map(({move:f,x:g,y:b})=>{let A=f.verdict==="mistake"||f.verdict==="blunder",E=f.evaluation.outcome==="unknown"?"guess":A?"slip":"";return p("circle",{class:`point ${E}`,cx:g,cy:b,r:A?4.5:2.5})}),...r.map(({move:f,x:g})=>p("rect",{class:"target","data-ply":f.ply,x:g-c/2,width:c,height:X})))}var ao={best:"★",good:"✓",forced:"□",inaccuracy:"?!",mistake:"?",blunder:"??"},ro=2,Pe=class{#e;constructor({onPress:e,find:t,byId:n},s){let{replay:i}=s,a=(r,l)=>{s.attempt(i.go(r,l))},c=t("step",HTMLInputElement);e("step-back",()=>a(i.wanted.ply-1)),e("step-on",()=>a(i.wanted.ply+1)),e("refute-back",()=>a(i.wanted.ply,i.wanted.depth-1)),e("refute-on",()=>a(i.wanted.ply,i.wanted.depth+1)),c.addEventListener("input",()=>a(c.valueAsNumber)),n("review").addEventListener("click",({target:r})=>{let l=r instanceof Element&&r.closest("[data-ply]")?.getAttribute("data-ply");l&&a(Number(l))})}show(e){let{ui:t,session:n,words:s}=e,{shown:i,wanted:a}=n.replay;if(t.byId("review").hidden=!i,!i)return;let{review:c,move:r,ply:l,depth:u}=i;c!==this.#e&&lo(e,c),this.#e=c;let h=t.find("step",HTMLInputElement);h.max=String(c.reviewed_moves.length),h.valueAsNumber=a.ply,t.enable("step-back",a.ply>0),t.enable("step-on",a.ply<c.reviewed_moves.length),bn(t.find("graph",SVGSVGElement),e,c,l),t.fill("verdict",...r?uo(e,r):[s.say("beforeFirstMove")]),t.fill("review-summary",...co(e,c));for(let f of t.byId("grades").querySelectorAll("button"))w(f,{"aria-current":f.dataset.ply===String(l)});let m=r?.refutation.length??0;t.byId("refutation").hidden=m===0,t.write("refute-on",s.say(u===0?"showRefutation":"next")),t.enable("refute-back",u>0),t.enable("refute-on",u<m)}};function co({session:o,sides:e,words:t},{summary:n,accuracy:s,turning_point:i,complete:a}){let c=["first","second"].flatMap(l=>{let u=s[l];return u===void 0?[]:[`${e[l].name} ${t.percent(u/100)}`]}),r=e.first.isYou||e.second.isYou;return[V(o,n),!r&&t.say("order",{first:e.first.name,second:e.second.name}),c.length>0&&t.say("accuracies",{shares:c.join(", ")}),i!==void 0&&t.say("turningPoint",{ply:i}),!a&&t.say("reviewUnproven")]}function yn({sides:o,words:e},{ply:t,player:n,move:s,verdict:i,grade:a}){let c=a==="unknown"&&i!=="forced",r=e.named("verdict",i),l=c?e.say("verdictUnproven",{verdict:r}):r;return`${t}. ${e.about(o[n],"judged",{move:s.name,verdict:l})}`}function lo(o,e){let t=e.reviewed_moves.map(n=>{let{ply:s,player:i,move:a,verdict:c}=n,r=yn(o,n),l={class:c,"data-ply":s,"aria-label":r,title:r},u=d("b",{},ao[c]??"");return d("li",{},d("button",l,F(o.sides[i].seat),a.name,u))});o.ui.byId("grades").replaceChildren(...t)}function uo(o,e){let{session:t,sides:n,words:s}=o,{evaluation:i,better:a,reasons:c}=e,r=i.plies===1,l=i.outcome!=="unknown"&&!r;return[d("b",{},yn(o,e)),...c.slice(0,ro).map(({text:u})=>V(t,u)),a?s.say("better",{move:a.name}):l&&dn({...i,plies:void 0},n[e.player],s)]}function po(o,{seat:e,name:t},n,s){o.classList.toggle("to-move",s),o.replaceChildren(F(e),d("span",{},d("b",{},t),d("small",{},n)))}function xn({ui:o,sides:e,words:t},n,s){let{match:i,state:a}=n,{wins:c,draws:r}=he(n);for(let h of Ut){let m=U(i,h),f=t.say(h===0?"attack":"defence"),g=s?f:t.say("winCount",{count:c[h]});po(o.byId(`seat-${h}`),e[m],g,a.to_move===m)}let l=s??cn(i,t),u=[ln(a.rules,t),r>0?`${l} · ${t.say("drawCount",{count:r})}`:l];o.byId("match").replaceChildren(...u.map(h=>d("span",{},h)))}function kn({ui:o,session:e,sides:t,words:n},s){let{match:i,state:a}=s,{puzzles:c,replay:r}=e;o.byId("result").hidden=!!(a.to_move||c.shown||r.shown),o.write("result-title",we(a,t,n)),ho(o.byId("result-counts"),[[n.say("moves"),a.history.length],[n.say("hints"),i.hints],[n.say("undos"),i.undos],[n.say("series"),he(s).wins.join("–")]]),o.write("open-review",n.say(r.busy?"reviewing":"review")),o.enable("open-review",!r.busy)}function ho(o,e){o.replaceChildren(...e.map(([t,n])=>d("div",{},d("dt",{},t),d("dd",{},String(n)))))}function _n(o,e){let{session:t,words:n}=o,{play:s,puzzles:i,replay:a,patience:c}=t,r=c.latest!==void 0;return i.busy&&r?n.say("waiting"):i.finding?n.say("findingPuzzle"):i.shown?fo(o,i.shown):a.shown?go(o,a.shown):s.opening?n.say(r?"waiting":"settingUp"):mo(o,e,s.busy&&r).trim()}function mo({session:o,sides:e,words:t},{match:n,state:s},i){let{pending:a}=o.play,c=e[D(s,s.history.length)],r=it(s,e,t);return i?`${a?t.about(c,"played",{move:a.name}):r} ${t.say("waiting")}`:n.claimed?t.about(c,"claimed"):s.to_move?j(n,s.to_move)?`${r} ${t.say("thinking",{name:c.name})}`:`${r} ${t.about(c,"toMove")}`:`${r} ${t.sentence(we(s,e,t))}`}function fo({session:o,sides:e,words:t},{puzzle:n,state:s}){let{wrong:i,played:a}=o.puzzles;if(!s.to_move)return t.say("solved");let c=n.win_in-Math.ceil(a/2);return i?t.say("wrongMove",{move:i.name,count:c}):s.to_move!==n.state.to_move?t.say("rightMove",{move:s.last_move?.name??""}):`${a===0?t.about(e[s.to_move],"toMove"):it(s,e,t)} ${t.say("winIn",{count:c})}`}function go({sides:o,words:e},{review:t,ply:n,depth:s,move:i,state:a}){if(!i||s===0)return e.say("reviewingMove",{ply:n,total:t.reviewed_moves.length});let{name:c}=o[se(a)];return e.say("refutationStep",{depth:s,total:i.refutation.length,name:c,move:a.last_move?.name??""})}var Ee=class{#e;#t;#o;#n;#a;#s;#i;constructor(e,t){this.#e=e,this.#t=ut(e),this.#o=t,this.#n=this.#t.find("board",W),this.#a=new ze(this.#t,t),this.#s=new _e,this.#i=new Pe(this.#t,t),this.#r(),this.#u()}focusBoard(){this.#n.focus()}draw(){let{shown:e,words:t}=this.#o,n=()=>{t.translate(this.#e),this.#a.show(),this.#t.byId("table").hidden=!e,e&&this.#c(e)};this.#t.keepingFocus(n,()=>this.focusBoard())}#c(e){let t=this.#o,{play:n,puzzles:s,replay:i,hints:a,words:c}=t,r=this.#t,l={ui:r,session:t,words:c,sides:t.sidesOf(e)},u=s.shown,h=u??n.game??e;r.byId("layout").classList.toggle("reviewing",i.shown!==void 0),this.#l(e,l),xn(l,h,u&&wn(u.puzzle,c)),r.write("status",_n(l,h)),kn(l,h),gn(l),vn(l,h),this.#s.show(l),this.#i.show(l),r.byId("undo").hidden=!t.undoAllowed||u!==void 0,r.byId("claim").hidden=!n.canClaim||u!==void 0,r.byId("close-puzzle").hidden=!u||!n.game,r.enable("undo",n.canUndo&&!i.shown),r.enable("hint",a.available)}#l({state:e},{session:t,sides:n,words:s}){let{play:i,puzzles:a,replay:c,hints:r,judged:l}=t,u=this.#n,h=a.shown?a.canMove:i.canMove&&!a.busy;u.lang=s.tag,u.setAttribute("first-name",n.first.name),u.setAttribute("second-name",n.second.name),u.toggleAttribute("swapped",n.first.seat===1),u.toggleAttribute("disabled",!h),u.toggleAttribute("readonly",c.shown!==void 0),u.toggleAttribute("busy",a.busy||r.busy||!a.shown&&(i.busy||c.busy));let m=l?.better,f=l?.reasons[0]?.cells.filter(({index:g})=>g!==m?.index);u.show(e,{pending:(a.shown?a:i).pending,best:r.told?r.step?.cells:m&&[m],marks:r.told?[]:r.step?.cells??f,...t.host.annotate()})}#r(){let e=this.#o,{play:t,puzzles:n,replay:s}=e,{onPress:i,byId:a,find:c}=this.#t;i("undo",()=>e.attempt(t.undo())),i("hint",()=>e.hint()),i("claim",()=>t.claimDraw()),i("rematch",()=>{this.#h(),e.attempt(t.rematch())}),i("open-review",async()=>{await e.review(),a("step").focus({preventScroll:!0})}),i("close-review",()=>{s.close(),e.say(void 0),a("open-review").focus()}),i("another",()=>{let r=n.shown&&Te(n.shown.state.rules),l=Number(c("win-in",HTMLSelectElement).value);this.#h(),e.attemptPuzzle(n.ask({...r,win_in:l,seed:Xe()}))}),i("close-puzzle",()=>{n.close(),this.#h(),t.reply()})}#u(){this.#n.addEventListener("fourcast-choose",e=>this.#o.move(e.detail)),this.#t.byId("layout").addEventListener("keydown",e=>{dt(e),!(!(e.target instanceof HTMLButtonElement)||!Oe(e))&&(e.preventDefault(),this.#n.dispatchEvent(new KeyboardEvent("keydown",{key:e.key,repeat:e.repeat})))})}#h(){this.#o.say(void 0),this.#t.byId("table").scrollIntoView({block:"nearest",behavior:"instant"}),this.focusBoard()}};var vo=[2,3,4,5,6,7],N=(o,e,t)=>d("button",{id:o,"data-say":e,...t}),ct=(o,e,t)=>d("button",{id:o,class:"icon","data-label":e},t),Q=(o,...e)=>d("div",{id:o,class:"card",part:"card",hidden:""},...e),lt=(...o)=>d("div",{class:"row"},...o);function zn(){let o=[bo(),yo(),Q("note"),xo(),ko(),_o(),d("slot",{name:"cards"})];return d("div",{id:"layout",class:"layout",part:"layout"},wo(),d("div",{class:"cards"},...o))}function wo(){let o=w(document.createElement("fourcast-board"),{id:"board"});return d("div",{id:"table",class:"table",hidden:""},d("div",{class:"scoreboard",part:"scoreboard"},d("div",{id:"seat-0",class:"seat"}),d("p",{id:"match",class:"match"}),d("div",{id:"seat-1",class:"seat"})),d("p",{id:"status",class:"status",part:"status",role:"status"}),d("div",{part:"stage"},o),d("div",{class:"actions",part:"actions"},N("undo","undo",{part:"undo"}),d("button",{id:"hint",part:"hint"}),N("claim","claim"),d("slot",{name:"actions"}),N("close-puzzle","backToGame")))}function bo(){let o=d("span",{id:"notice-text",role:"alert"});return d("div",{id:"notice",class:"notice",hidden:""},d("p",{},o," ",d("span",{id:"countdown"})),d("slot",{id:"key-slot",name:"key"}),N("retry","tryNow"),N("dismiss","dismiss"))}function yo(){let o=Q("hint-card",d("h2",{id:"hint-title"}),d("p",{id:"hint-message"}),d("p",{id:"hint-reasons",class:"muted"}));return o.classList.add("hint-card"),d("div",{class:"live","aria-live":"polite"},o)}function xo(){let o=vo.map(e=>d("option",{value:e}));return Q("puzzle",lt(d("select",{id:"win-in","data-label":"puzzleLength"},...o),N("another","anotherPuzzle")),d("p",{id:"puzzle-reasons","aria-live":"polite"}))}function ko(){let o=Q("result",d("h2",{id:"result-title"}),lt(N("rematch","rematch",{class:"primary"}),d("button",{id:"open-review",part:"review"})),d("dl",{id:"result-counts",class:"counts"}));return o.classList.add("result"),o}function _o(){return Q("review",lt(ct("step-back","previousMove","←"),d("input",{id:"step",type:"range",min:0,"data-label":"move"}),ct("step-on","nextMove","→"),ct("close-review","closeReview","✕")),d("p",{id:"verdict",class:"verdict","aria-live":"polite"}),d("div",{id:"refutation",class:"refutation"},N("refute-back","back",{class:"small"}),d("button",{id:"refute-on",class:"small"})),p("svg",{id:"graph",class:"graph",role:"img"}),d("p",{id:"review-summary",class:"muted"}),d("ol",{id:"grades",class:"grades","data-label":"gradedMoves"}))}var Sn=["service","api-key"],Pn=["player-name","opponent-name"],Me=class extends ${static observedAttributes=[...tt,...Sn,...Pn,"lang"];#e;#t;#o;#n;#a=!1;#s=new Set;#i;#c=this.buildShadow([ee,Yt,Bt,Gt],zn());constructor(){super(),this.takeEarlyProperties(["client","apiKey"])}get state(){return(this.#e?.puzzles.shown??this.#e?.play.game)?.state}get client(){return this.#o}set client(e){this.#o=e,this.#e?.patience.wakeAll()}get apiKey(){return this.#n??this.getAttribute("api-key")??void 0}set apiKey(e){this.#n=e,this.#e?.patience.wakeAll()}connectedCallback(){queueMicrotask(()=>this.#u())}disconnectedCallback(){queueMicrotask(()=>this.isConnected||this.#e?.stop())}attributeChangedCallback(e,t,n){t!==n&&(this.#s.add(e),queueMicrotask(()=>this.#u()))}focus(){this.#t?.focusBoard()}attach(e){return this.#a=!0,this.#l(e)}redraw(){if(!this.#e||!this.#t)return;this.#e.follow(),this.#c.wrapper.lang=this.#e.words.tag,this.#t.draw(),this.#e.host.drawn();let{state:e}=this;!e||e===this.#i||(this.#i=e,this.#d("fourcast-change",e))}#l(e){let t={connection:()=>({service:this.#r(),apiKey:this.apiKey?.trim()??"",client:this.#o}),language:()=>this.language,names:()=>Pn.map(n=>this.getAttribute(n))};return this.#e=new ke(t,e,{changed:()=>this.redraw(),moved:n=>{this.#d("fourcast-move",n),n.to_move||this.#d("fourcast-end",n)},ended:n=>this.#d("fourcast-end",n)}),this.#t=new Ee(this.#c.root,this.#e),this.#e}#r(){let e=this.getAttribute("service")?.trim();return e?e.replace(/\/*$/,"/"):`${new URL(import.meta.url??document.baseURI).origin}/`}#u(){if(!this.isConnected)return;let e=this.#e??this.#l(fn()),t=this.#s;this.#s=new Set,Sn.some(n=>t.has(n))&&e.patience.wakeAll(),t.has("lang")&&e.translate(),this.#a||this.#h(e,t),this.redraw()}async#h(e,t){let{play:n,puzzles:s}=e;this.getAttribute("moves")===this.state?.moves&&t.delete("moves");let i=this.getAttribute.bind(this),a=Xt(i);if(!(a?s.shown||s.finding:n.game||n.opening)||tt.some(r=>t.has(r))){if(e.message=void 0,a)return n.cancel(),n.game=void 0,e.attemptPuzzle(s.ask(a));s.close(),await e.visit(Jt(i),r=>r.say("badGame"))}await n.reply()}#d(e,t){this.dispatchEvent(new CustomEvent(e,{detail:t,bubbles:!0,composed:!0}))}};function En(){W.define("fourcast-board"),Me.define("fourcast-game")}En();
