// Reads a JSON list of boards, and writes a JSON list of pzpr's drawings of them.
const pzpr = require("pzpr");

const boards = JSON.parse(require("fs").readFileSync(0, "utf8"));
const drawings = boards.map(({ url, pitch, settings }) => {
  const puzzle = new pzpr.Puzzle().open(url);
  for (const [x, y, property, value] of settings) puzzle.board.getobj(x, y)[property] = value;
  puzzle.board.rebuildInfo();
  return puzzle.toBuffer("svg", 0, pitch).toString();
});
process.stdout.write(JSON.stringify(drawings));
