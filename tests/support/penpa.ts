import { deflateRawSync } from "node:zlib";

export const penpaGrid = [
  ["#", "4\\", "3\\"],
  ["\\3", ".", "2"],
  ["\\4", ".", "."],
];

// With its margin the grid is 7 wide, so its cells are 16 to 18, 23 to 25 and 30 to 32.
const corner = (cell, which) => 4 * (49 + cell) + which;
const blocks = [16, 17, 18, 23, 30].map((cell) => `"${cell}":[1,"kakuro",2]`);
const sums = [
  [17, 2, 4],
  [18, 2, 3],
  [23, 1, 3],
  [30, 1, 4],
].map(([cell, which, sum]) => `"${corner(cell, which)}":["${sum}",4]`);

export const penpaText = [
  "kakuro,3,3,38,0,1,1,152,152,24,24,0,0,0,Title: PuzZzZle",
  "[0,0,0,0]",
  "[]",
  `{zR:{z_:[]},zS:{},zN:{"25":["2",1,"1"],"24":[[1,0,0],1,"7"]},z1:{${sums}},zY:{${blocks}},zT:zO}`,
  "",
  "[16,1,1,5,1,1,5,1,1]",
].join("\n");

export const penpaLink = (text) =>
  `https://example.org/penpa-edit/#m=edit&p=${deflateRawSync(text).toString("base64")}`;
