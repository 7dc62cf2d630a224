## Daily puzzles

daily = 每日挑战
practice = 练习
daily-title = 每日挑战 · { $game }
daily-play = 开始今日挑战
daily-continue = 继续挑战
daily-copy = 复制成绩
daily-practise = 再练练这题
daily-calendar = 打卡日历
daily-rule = 今天大家玩的是同一题。只有一次机会，中途放弃也算哦。
daily-not-played = 这天你没来挑战。以前的题可以随便练，不影响连续打卡。
daily-in-progress = 进行中
daily-solved = 挑战成功
daily-unsolved = 挑战失败
daily-streak = 连续打卡
daily-longest = 最长连续
daily-earlier = 上个月
daily-later = 下个月
daily-message = 三盘每日挑战 · { $game } · { $day }
daily-message-streak = 已连续打卡 { $days } 天
months = 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
weekdays = 一 二 三 四 五 六 日
day-name = { $month }{ $day }日
month-name = { $year }年{ $month }

## Share codes

share = 分享
share-title = 分享这一局
share-detail = 朋友在主页点“打开”（文件夹图标），输入分享码，就能玩到同一局。用分享码开的局不计最快纪录。
share-first-cell = 连起手的格子都一样，棋盘上会标出来。
share-copy-code = 复制分享码
share-copy-link = 复制链接
share-no-link = 想发链接，得有带网页版的服务器。在那样的服务器上进过房间，这里就有链接了。
share-save-mbf = 保存为 MBF 文件
share-no-record = 见过的棋盘不计最快纪录。
share-copied = 已复制。
share-start-cell = { $what }，从这里开始
share-start-banner = 这一局从标出的格子开始。
code-none = 这不是分享码、房间链接或棋盘。
code-mistyped = 分享码不对，再仔细核对一下。
code-other-dealer = 这个分享码来自发牌方式不同的三盘版本（对方为第 { $theirs } 版，本机为第 { $ours } 版）。
code-unplayable = 这个分享码里的对局玩不了。

## Opening

open = 打开
open-text = 分享码、链接或棋盘
open-text-hint = 在这里输入或粘贴
open-file = 文件
open-file-detail = 可以是回放、扫雷录像（AVF、RMV、MVF、EVF）、导出的进度、MBF 雷区，或用文本、电子表格写的棋盘。也可以直接把文件拖进窗口。
open-choose = 选择文件
open-play = 玩这个棋盘
open-as-map = 用作地图
open-not-as = 按{ $game }读取：{ $cause }
open-too-large = 文件太大，棋盘文件不能超过 { $most } MiB。
open-not-text = 这不是文本文件。电子表格请先另存为 CSV。
open-progress = 这是导出的游戏进度。想导入，就在“打开”页面选这个文件，或者把它拖进窗口。
open-text-too-long = 内容太长，贴不下。先存成文件，再在下面选它。
open-examples = 像下面这样，一行写一排格子。0 是空位，星号是雷。
open-missing = 找不到这个文件。

## Board files

board-none = 没有找到棋盘。
board-ragged = 第 { $line } 行有 { $found } 格，而其他行有 { $expected } 格。
board-bad-cell = 第 { $line } 行第 { $column } 格的“{ $found }”无法识别，应为{ $expected }。
board-cell-link = 牌的编号（1 至 255，或全用 A 至 Z）、“.”（空位）或“#”（墙）
board-cell-map = “o”（牌）、“.”（空位）或“#”（墙）
board-cell-mines = 数字 0 至 8、“?”（未翻开）、“*”（雷）或“.”
board-cell-2048 = 2、4、8 这样的数，空位写 0
board-unclear-spaces = 第 { $line } 行：分不清空格是空格子还是间隔。请在每个空格子里写“.”。
board-too-large = 棋盘的行数和列数都不能超过 { $most }。
board-unpaired = { $kind } 号牌的张数是单数，最后一张在第 { $line } 行。
board-unclear-mines = 第 { $line } 行第 { $column } 格与周围的雷数不符。未翻开的格子请写“?”，或者不写数字。
board-not-square = 棋盘是 { $size }，但必须是正方形。请在空位上写 0，以标明棋盘的范围。
board-too-heavy = 所有数字之和超过了 2^120。
board-too-small = 棋盘至少要有 3 × 3 才能玩。
board-nothing-to-play = 这个棋盘已经没得走了。
board-mines-unknown = 这个局面没标雷在哪儿，所以玩不了。可以用“sanpan solve mines”算概率。
mbf-header = MBF 文件的开头缺少宽、高或雷数。
mbf-length = MBF 文件有 { $found } 字节，但按雷数应为 { $expected } 字节。
mbf-mine = MBF 文件中的第 { $number } 颗雷在棋盘之外，或与前面的重复。

## sanpan solve

solve-link-solved = 这个棋盘可以消完。位置写作（行, 列），从 1 数起，以每一步当时的棋盘为准。
solve-link-unsolvable = 无论按什么顺序都消不完。
solve-link-undecided = 无法判定：搜索量已用完，既没找到解，也没能证明无解。
solve-link-map = 这是一张地图，没有可解的牌。可以用“sanpan open”在上面发牌。
solve-mines-count = 计算局面需要知道整个棋盘的雷数，请加上 --mines N。
solve-mines-odds = 各格是雷的概率（%），方括号内是已翻开的数字。
solve-mines-safe = 安全的格子（行, 列，从 1 数起）：{ $cells }
solve-mines-guess = 没有确定安全的格子。最好猜第 { $row } 行第 { $column } 列，踩雷概率 { $risk }%。
solve-mines-done = 未翻开的格子全是雷。
solve-mines-impossible = { $mines } 颗雷无论怎样摆放都不符合这些数字。
solve-mines-too-hard = 局面太复杂，无法算出概率。
solve-mines-field = 雷数：{ $mines }。3BV：{ $bbbv }。空白区：{ $openings }。
solve-mines-other-count = 文件里有 { $found } 颗雷，而不是 { $mines } 颗。
solve-merge-best = 最佳走法：{ $way }。下面是各方向的评分，满分 1000。
solve-merge-over = 已经无步可走。
solve-merge-blocked = 走不动
solve-left = 向左
solve-right = 向右
solve-up = 向上
solve-down = 向下
solve-wrong-option = { $option } 只适用于{ $game }。

## sanpan inspect

inspect-mines =
    { $size }。雷数：{ $mines }。空白区：{ $openings }。岛：{ $islands }。
    3BV：{ $solved }/{ $bbbv }。ZiNi：{ $zini }。
    点击数：左键 { $left }，右键 { $right }，双击 { $double }。
video-not-one = 这不是三盘的回放，也不是 AVF、RMV、MVF 或 EVF 录像。
video-too-large = 录像最多 { $mebibytes } MiB、{ $events } 个事件。
video-truncated = 录像不完整。
video-unknown-version = 无法识别录像格式的版本。
video-other-rules = 这段录像用的是其他规则。
video-bad-header = 录像的文件头已损坏。
video-bad-board = 录像的棋盘已损坏。
video-bad-events = 录像的鼠标事件已损坏。
video-false-win = 录像标为获胜，但其中的点击并未获胜。

## Records

records-empty = 还没有成绩，先去玩一局吧！
records-best = 最好成绩
records-recent = 最近对局
records-more = 显示更多
records-chart-score = 得分
records-chart-time = 获胜用时（秒）
records-chart-stars = 累计星数
records-chart-games = 共 { $games } 局
records-chart-each = 每局
records-chart-mean = 平均
records-chart-best = 历史最佳
records-chart-label = 从 { $first } 到 { $last } 的走势图
records-replay = 观看回放：{ $result }
result-won = 胜利
result-lost = 失败
result-unfinished = 没玩完
result-autoplayed = 教练代玩
result-score = { $score } 分
result-seconds = { $time } 秒
result-aided = 用了道具
result-paused = 暂停过
