mines-name = 扫雷
mines-tagline = 每一关都能只靠推理取胜
preset-beginner = 初级
preset-intermediate = 中级
preset-expert = 高级
mines-mines = 雷数
mines-count = { $count } 颗雷
mines-density = 雷占全部格子的 { $percent }%。
mines-start = 开局方式
start-safe = 首格安全
start-opening = 首击开空
start-no-guess = 无猜
start-safe-promise = 第一格一定不是雷。
start-opening-promise = 第一格和它周围的格子都不是雷。
start-no-guess-promise = 第一下必定打开一片，之后只靠推理就能获胜。
mines-question-marks = 插旗后可再标问号

## In a game

mines-left = 剩余雷数
mines-odds = 显示概率
mines-flag-mode = 插旗模式
mines-covered = 未翻开
mines-flagged = 旗
mines-question = 问号
mines-mine = 雷
mines-exploded = 踩中的雷
mines-wrong-flag = 插错的旗
mines-with-odds = { $what }，有雷的概率 { $risk }%
mines-laying = 正在布雷…
mines-too-dense = 雷太密，无法生成无猜的棋盘。
mines-accept-fewer = 改为 { $count } 颗雷
mines-too-tangled = 这个局面太复杂，算不过来。
assisted-mines = 用过提示或概率，本局不计纪录。

## Hints

mines-hint-first = 第一格一定不是雷。
mines-hint-zero = 圈出的格子周围没有雷，所以标出的格子安全。
mines-hint-satisfied = 圈出的 { $number } 周围的雷已经找齐，所以标出的格子安全。
mines-hint-pair = 圈出的 { $first } 要求金色格子里有 { $mines } 颗雷，这正好满足圈出的 { $second }，所以标出的格子安全。
mines-hint-several = 如果标出的格子有雷，圈出的数字就无法同时成立，所以它是安全的。
mines-hint-count = 数一数雷：除去已知的雷，还剩 { $left } 颗。符合数字的摆法都用不到标出的格子，所以它是安全的。
mines-hint-none-left = 数一数雷：所有的雷都已找到，所以标出的格子安全。
mines-hint-wrong-flag = 打叉的那面旗插错了。{ $reason }
mines-hint-guess = 没有确定安全的格子。标出的是最佳猜测，风险 { $risk }%。
mines-hint-unavoidable = 标出的格子迟早要猜，不如现在就冒这 { $risk }% 的风险。

## Results

mines-lost = 踩到雷了
mines-safe-was-known = 当时有 { $count } 格确定安全，已标出。
mines-guess-was-forced = 当时没有确定安全的格子，只能靠猜。
mines-clicks = 点击数
mines-efficiency = 效率

## How to play

help-mines-1-title = 数字表示雷数
help-mines-1 = 数字表示周围八格里有几颗雷。翻开所有不是雷的格子就获胜。第一格总是安全的。
help-mines-2-title = 插旗，再连开
help-mines-2 = 给确定的雷插上旗。一个数字周围的旗插够之后，点它就能一次翻开其余的相邻格子。
help-mines-3-title = 比较相邻的数字
help-mines-3 = 靠边的 1 的那颗雷在两格之中，而这两格也挨着圈出的 1，所以后者的第三格是安全的。提示会讲解这样的推理。
help-mines-controls =
    左键翻开，右键或 Ctrl 加左键插旗。在数字上按左键、中键或左右键可以连开。
    触屏上轻点翻开，长按后松手插旗；插旗模式（M）下两者互换。
    用键盘时，方向键或 WASD 移动，回车翻开或连开，F 插旗。
    用 + 和 -、Ctrl 加滚轮或双指缩放，拖动可以平移。
    空格提示，O 显示概率，Esc 暂停，F2 开新局，F3 回到上一局。
