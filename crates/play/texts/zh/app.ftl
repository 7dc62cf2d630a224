back = 返回
cancel = 取消
close = 关闭
home = 主页
play = 开始游戏
play-level = 开始第 { $number } 关
continue = 继续 · { $what }
play-mode = 开始 · { $what }
more-games = 另 { $count } 局
unfinished-games = 没玩完的对局
unfinished-count = 没玩完的对局：{ $count }
unfinished-about = 每个关卡、每种棋盘和每日挑战都各自存档，直到你玩完或放弃。
delete-game = 删除 { $what }
delete-game-question = 删除这一局？
delete-game-detail = { $name }（{ $progress }）删除后无法找回。
delete-game-yes = 删除
start = 开始
levels = 闯关
free-play = 自由模式
how-to-play = 玩法说明
how-to-play-game = { $game }玩法
controls = 操作
board = 棋盘
custom = 自定义
difficulty = 难度
rows = 行数
columns = 列数
decrease = 减少{ $what }
increase = 增加{ $what }
key-space = 空格

## In a game

cell-label = { $what }，第 { $row } 行，第 { $column } 列
empty-cell = 空
hinted-cell = { $what }，提示
zoom-in = 放大
zoom-out = 缩小
score = 得分
time = 用时
time-left = 剩余时间
best = 最高分
best-assisted = 辅助最高分
hint = 提示
undo = 撤销
redo = 重做
undo-and-redo = 撤销与重做
pause = 暂停
paused = 已暂停
resume = 继续
new-game = 新游戏
new-game-question = 开始新游戏？
new-game-yes = 开新局
restart = 重玩本局
restart-question = 从头重玩本局？
restart-yes = 重玩
give-up-detail = 这一局将被放弃。在搁下另一局之前，还能从暂停菜单的“上一局”找回。
kept-detail = 这一局会保留，可以从首页接着玩。
replace-detail = 这里还有一局没玩完（{ $progress }）。重新开始会放弃那一局。
restore = 上一局
clear-best = 清除最高分
clear-best-question = 清除最高分？
clear-best-detail = 将清除 { $mode } 的历史最高分，当前对局不受影响。
clear-best-yes = 清除
assisted-level = 使用了辅助，本关最多得两颗星。

## Results and levels

cleared = 过关
play-again = 再来一局
try-again = 再试一次
next-level = 下一关
new-best-score = 刷新最高分！
new-best-time = 刷新最快纪录！
best-score = 最高分 { $score }
best-time = 最快 { $time } 秒
no-time-record = 暂停过或用过辅助的对局不计纪录。
level-title = 第 { $number } 关
level-range = 第 { $first } 至 { $last } 关
levels-summary = 已得 { $earned } / { $all } 颗星。过关得一星，在标准时间内过关得两星，同时不用辅助得三星。
no-such-level = 没有这一关。
locked = 未解锁
par = 标准 { $time }
stars = { $count } 颗星（共 3 颗）
stars-rule = 三星条件：{ $par } 内过关，不用辅助。
campaign-cleared = 全部关卡已通关！
records = 纪录
records-best-time = 最快用时
records-games = 局数
records-win-rate = 胜率
records-stars = 星星

## Settings

settings = 设置
language = 语言
appearance = 外观
follow-system = 跟随系统
light = 浅色
dark = 深色
reduce-motion = 减少动画
sound = 声音
effects = 音效
music = 音乐
credits = 三盘 { $version }，MIT 或 Apache-2.0 许可。图片：Twemoji，作者 Twitter, Inc. 及其他贡献者，CC BY 4.0。字体：Google 的 Noto Sans，Apache-2.0。
no-chinese-font = 系统中没有中文字体，游戏将以英文显示。请安装 Noto Sans CJK 等字体后重新启动。

## Storage

notice-damaged = { $name } 已损坏，已另存为 { $kept }。
notice-mended = { $name } 已损坏，这一局将从能读出的最后一步继续。原文件保留为 { $kept }。
notice-newer = { $name } 来自更新版本的三盘。该文件保持原样，相应的进度不会保存。
notice-newer-results = 部分成绩来自更新版本的三盘，会保留但不显示。
notice-unreadable = 无法读取 { $name }（{ $cause }）。该文件保持原样，相应的进度不会保存。
notice-not-saving = 进度未能保存：{ $cause }。你可以继续游戏。
storage-full = 存储空间已满
storage-denied = 存储位置只读或被禁用
