back = 返回
cancel = 取消
close = 关闭
got-it = 知道了
home = 主页
play = 开始游戏
play-level = 挑战第 { $number } 关
continue = 继续 · { $what }
play-mode = 开始 · { $what }
more-games = 还有 { $count } 局
unfinished-games = 没玩完的对局
unfinished-count = 没玩完的对局：{ $count }
unfinished-about = 每个关卡、每种棋盘和每日挑战都会自动存档，随时回来接着玩。
delete-game = 删除 { $what }
delete-game-question = 删除这一局？
delete-game-detail = { $name }（{ $progress }）删了就找不回来了。
delete-game-yes = 删除
start = 开始
levels = 闯关
free-play = 自由模式
how-to-play = 怎么玩
how-to-play-game = { $game }怎么玩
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
best-assisted = 道具最高分
hint = 提示
undo = 撤销
redo = 重做
undo-and-redo = 撤销与重做
pause = 暂停
paused = 已暂停
resume = 继续
new-game = 新开一局
new-game-question = 要新开一局吗？
new-game-yes = 开新局
restart = 重玩本局
restart-question = 这一局从头再来？
restart-yes = 重玩
give-up-detail = 这一局就不要了。反悔的话，趁还没搁下别的局，暂停后点“上一局”就能找回。
kept-detail = 这一局给你留着，回主页就能接着玩。
replace-detail = 这里还有一局没玩完（{ $progress }），新开一局就得放弃它。
restore = 上一局
clear-best = 清除最高分
clear-best-question = 清除最高分？
clear-best-detail = { $mode } 的最高分会清零，正在玩的这一局不受影响。
clear-best-yes = 清除
assisted-level = 用了道具，这一关最多拿两颗星。

## Results and levels

cleared = 恭喜过关！
play-again = 再来一局
try-again = 再试一次
next-level = 下一关
new-best-score = 最高分新纪录！
new-best-time = 最快新纪录！
best-score = 最高分 { $score }
best-time = 最快 { $time } 秒
no-time-record = 暂停过或用了道具，这一局不计纪录。
level-title = 第 { $number } 关
level-range = 第 { $first } 至 { $last } 关
levels-summary = 已收集 { $earned } / { $all } 颗星。过关得一星，目标时间内过关得两星，再加上不使用道具，就是三星！
no-such-level = 没有这一关。
locked = 未解锁
par = 目标时间 { $time }
stars = { $count } 颗星（共 3 颗）
stars-rule = 三星目标：{ $par } 内过关，不使用道具。
campaign-cleared = 太厉害了，全部通关！
records = 纪录
records-best-time = 最快纪录
records-cleared = 已过关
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
no-chinese-font = 系统里没有中文字体，只好先用英文。装上 Noto Sans CJK 等字体，再打开游戏就好了。

## Storage

notice-damaged = { $name } 损坏了，原文件已另存为 { $kept }。
notice-mended = { $name } 损坏了，这一局从还能读出的最后一步接着玩。原文件已另存为 { $kept }。
notice-newer = { $name } 来自更新版本的三盘。为了不弄坏它，这部分进度暂不保存。
notice-newer-results = 有些成绩来自更新版本的三盘，都还留着，只是这里看不到。
notice-unreadable = 读不了 { $name }（{ $cause }）。为了不弄坏它，这部分进度暂不保存。
notice-not-saving = 进度没存上：{ $cause }。游戏还能接着玩。
storage-full = 存储空间已满
storage-denied = 存储位置只读或被禁用
