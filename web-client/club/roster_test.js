import assert from "node:assert/strict";
import { faultOf, readRoster, toldApart } from "./roster.js";

const ENGLISH = ["Amy Chen", "Ben", "Zoë O'Neil"], CHINESE = ["王小明", "李小華", "歐陽娜娜"];

function check(names, pastes) {
  for (const paste of pastes) {
    assert.deepEqual(readRoster(paste).readings.map((one) => one.names), [names], paste);
  }
}

Deno.test("a list is read as it is typed", () => {
  check(ENGLISH, [
    "Amy Chen\nBen\nZoë O'Neil",
    "\ufeff  Amy  Chen \r\n\r\n\u200bBen\rZoe\u0308\u00a0O'Neil\r\n",
    "Amy Chen, Ben, and Zoë O'Neil",
    "Amy Chen / Ben / Zoë O'Neil",
    "Group 1: Amy Chen\nGroup 2: Ben\nNo\nZoë O'Neil",
    "Amy Chen;Ben;Zoë O'Neil;",
    "Amy Chen,\nBen,\nZoë O'Neil",
    "1. Amy Chen\n2) Ben\n#3 Zoë O'Neil",
    "1. Amy Chen 2. Ben 3. Zoë O'Neil",
    "- Amy Chen\n• Ben\n* Zoë O'Neil",
    "01 - Amy Chen\n02_Ben\n03 – Zoë O'Neil",
    "\uf0b7 Amy Chen\n\uf0b7 Ben\n\uf0b7 Zoë O'Neil",
    "Names: Amy Chen, Ben, Zoë O'Neil",
    "Class 3B: Amy Chen, Ben and Zoë O'Neil",
    "\uf0b7\tAmy Chen\n\uf0b7\tBen\n\uf0b7\tZoë O'Neil",
    "Amy Chen <a@b.tw>; Ben <b@b.tw>; Zoë O'Neil <z@b.tw>",
    "Class: Robins\nTeacher: Mrs Li\nYear 3\nAmy Chen\nBen\nZoë O'Neil",
    "Girls\nAmy Chen\n\nBoys\nBen\nZoë O'Neil",
    "Class 3B\nAmy Chen\nBen\nZoë O'Neil\nTotal: 3",
    "```\nAmy Chen\nBen\nZoë O'Neil\n```",
  ]);
  check(CHINESE, [
    "王小明、李小華，歐陽娜娜。",
    "王小明 李小華　歐陽娜娜",
    "1、王小明\n2、李小華\n3、歐陽娜娜",
    "01王小明\n２．李小華\n3號 歐陽娜娜",
    "①王小明 ②李小華 ③歐陽娜娜",
    "快樂國小\n1 王小明 男\n2 李小華 女\n3 歐陽娜娜 女\n共 3 人",
    "三年忠班\n姓名：王小明\n姓名：李小華\n姓名：歐陽娜娜",
    "三年二班名單：王小明、李小華、歐陽娜娜",
    "三年二班名單\n王小明\n李小華\n歐陽娜娜",
  ]);
});

Deno.test("a spreadsheet is read by its headings, or by the one column that can hold names", () => {
  check(ENGLISH, [
    "Name\nAmy Chen\nBen\nZoë O'Neil",
    "Spring term\n\nStudent name\nAmy Chen\nBen\nZoë O'Neil",
    "Name\tAmy Chen\tBen\tZoë O'Neil",
    "Name\tAmy Chen\tBen\tZoë O'Neil\nPresent\tyes\tno\tyes",
    "Amy Chen\tYes\nBen\tNo\nZoë O'Neil\tYes",
    "Amy Chen\tNo\nBen\tYes\nZoë O'Neil\tYes",
    "No.\tName of pupil\tParent\n1\tAmy Chen\tAnn\n2\tBen\tBob\n3\tZoë O'Neil\tZed",
    "No.\tName\tNo.\tname\n1\tAmy Chen\t3\tZoë O'Neil\n2\tBen",
    'No.,Parent,Name\n,Ann,Amy Chen\n2,Bob,"Ben"\n3,Zed,Zoë O\'Neil',
    "No.,Name\n1,Amy\tChen\n2,Ben\n3,Zoë O'Neil",
    "Student first name\tLegal surname\nAmy\tChen\nBen\nZoë\tO'Neil",
    "Last name\tFirst name\nChen\tAmy\n\tBen\nO'Neil\tZoë",
    "1\tAmy Chen\tF\t3B\ta@b.tw\nn/a\tBen\tM\t3B\tb@b.tw\n3\tZoë O'Neil\tF\t3B\t",
    "| # | Name |\n|---|---|\n| 1 | Amy Chen |\n| 2 | Ben |\n| 3 | Zoë O'Neil |",
  ]);
  check(CHINESE, [
    "114 學年度\t\t\n座號\t姓 名\t家長姓名\n1\t王小明\t王大明\n2\t李小華\t\n3\t歐陽娜娜\t歐陽龍",
    "座號\t姓名\t座號\t姓名\n1\t王小明\t3\t歐陽娜娜\n2\t李小華\t\t",
    "座號\t1\t2\t3\n姓名\t王小明\t李小華\t歐陽娜娜",
    "姓,名\n王,小明\n李,小華\n歐陽,娜娜",
    "\t王小明\n2\t李小華\n3\t歐陽娜娜",
    "1\t2\t3\n王小明\t李小華\t歐陽娜娜",
    "S1101\t王小明\t男\nS1102\t李小華\t女\nS1103\t歐陽娜娜\t女",
  ]);
});

Deno.test("odd names stay as they are", () => {
  const names = [
    "=1+1",
    "50 Cent",
    "王 小明",
    "陳　美",
    "李小華 Amy",
    "<b>Bo</b>",
    "A",
    "👨‍👩‍👧",
    "Nan",
  ];
  check(names.map((name) => name.replace("　", " ")), [names.join("\n")]);
  check(["Chen, Amy", "Li, Ben"], ['"Chen, Amy"\n"Li, Ben"', "1\tChen, Amy\n2\tLi, Ben"]);
  check(["Player 1", "Player 2"], ["Player 1\nPlayer 2"]);
  check(["1", "2", "3"], ["1\n2\n3"]);
  check([], ["", " \n\t\n", "Name"]);
});

Deno.test("what is left out is reported, and what could be read two ways is asked", () => {
  assert.deepEqual(readRoster("Class 3B\nName\nAmy\nTotal 1").leftOut, [
    "Class 3B",
    "Name",
    "Total 1",
  ]);
  assert.deepEqual(readRoster("Amy\n007\nBen").leftOut, ["007"]);
  assert.deepEqual(readRoster("Amy, 007, Ben").leftOut, ["007"]);
  assert.deepEqual(readRoster("Chen, Amy\nLi, Ben").readings.map(({ names }) => names), [
    ["Chen Amy", "Li Ben"],
    ["Chen", "Amy", "Li", "Ben"],
    ["Chen", "Li"],
    ["Amy", "Ben"],
  ]);
  assert.deepEqual(readRoster("NaN\tAmy\n2\tBen\n3\tCy").readings[0].names, ["Amy", "Ben", "Cy"]);
  assert.deepEqual(readRoster("王小明、李小華\n陳美美、林大同").readings[0].names.length, 4);
  assert.deepEqual(["x".repeat(25), "Jos\ufffd", "🐼".repeat(24)].map(faultOf), [
    "too_long",
    "garbled",
    null,
  ]);
});

Deno.test("no column or row that may hold the class is passed over without asking", () => {
  const ways = (paste) => readRoster(paste).readings.map(({ names }) => names.join(" "));
  assert.deepEqual(ways("Name (3A)\tName (3B)\nAmy\tCy\nBen\tDev"), [
    "Amy Ben Cy Dev",
    "Amy Ben",
    "Cy Dev",
  ]);
  assert.deepEqual(ways("中文姓名\t英文名\n王小明\tAmy\n李小華\tBen"), [
    "王小明 李小華",
    "王小明 李小華 Amy Ben",
    "Amy Ben",
  ]);
  assert.deepEqual(ways("Name\tAmy\tBen\tCy\nHouse\tRed\tBlue\tRed"), ["Amy Ben Cy", "House"]);
  assert.equal(ways("Class 3B: Amy, Ben, Cy\nDev, Eve, Flo")[0], "Amy Ben Cy Dev Eve Flo");
  assert.equal(ways("Amy\tChen\nBen\tLast\nCy\tWu")[0], "Amy Chen Ben Last Cy Wu");
});

Deno.test("namesakes are all kept, and told apart", () => {
  assert.deepEqual(toldApart(["Amy", "Amy", "Amy 2", "Ben"], ["Ben"]), [
    "Amy",
    "Amy 3",
    "Amy 2",
    "Ben 2",
  ]);
  assert.equal(toldApart(Array(2).fill("x".repeat(24)))[1].length, 24);
});

Deno.test("a thousand numbered names are read, and a novel is not", () => {
  const numbered = Array.from({ length: 1000 }, (_, n) => `${n + 1}\tChild ${n}`);
  for (const separator of "\n\t") {
    assert.equal(readRoster(numbered.join(separator)).readings[0].names.length, 1000);
  }
  for (const paste of ["a,".repeat(20_000), "a,".repeat(999) + "\nb".repeat(999)]) {
    assert.equal(readRoster(paste), null);
  }
});
