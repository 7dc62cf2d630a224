mines-name = 扫雷
mines-tagline = 不靠运气，关关都能推出来
preset-beginner = 初级
preset-intermediate = 中级
preset-expert = 高级
mines-mines = 雷数
mines-count = { $count } 颗雷
mines-density = 雷占全部格子的 { $percent }%。
mines-start = 开局方式
start-safe = 首格安全
start-opening = 首击开一片
start-no-guess = 无猜
start-safe-promise = 第一格一定不是雷。
start-opening-promise = 第一格和它周围一圈都没有雷。
start-no-guess-promise = 第一下必开一片，之后全靠推理，不用猜。
mines-question-marks = 旗子再点一下变问号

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
mines-too-dense = 雷太密了，布不出无猜的棋盘。
mines-accept-fewer = 改成 { $count } 颗雷
mines-too-tangled = 这个局面太复杂，算不过来。
assisted-mines = 看了提示或概率，这一局不计纪录。

## Hints

mines-hint-first = 第一格一定不是雷。
mines-hint-zero = 圈出的格子周围没有雷，所以标出的格子安全。
mines-hint-satisfied = 圈出的 { $number } 周围的雷已经找齐，所以标出的格子安全。
mines-hint-pair = 圈出的 { $first } 说明金色格子里有 { $mines } 颗雷，正好凑够圈出的 { $second }，所以标出的格子安全。
mines-hint-several = 要是标出的格子有雷，圈出的数字就对不上了，所以它安全。
mines-hint-count = 数一数：除了已知的雷，还剩 { $left } 颗。怎么摆都轮不到标出的格子，所以它安全。
mines-hint-none-left = 数一数：雷已经全找到了，所以标出的格子安全。
mines-hint-wrong-flag = 打叉的那面旗插错了。{ $reason }
mines-hint-guess = 只能猜了。标出的格子最值得一试，踩雷概率 { $risk }%。
mines-hint-unavoidable = 标出的格子迟早要猜，不如现在就试，踩雷概率 { $risk }%。

## Results

mines-lost = 哎呀，踩雷了！
mines-safe-was-known = 其实还有 { $count } 格肯定安全，帮你标出来了。
mines-guess-was-forced = 这一步只能靠猜，不怪你。
mines-clicks = 点击数
mines-efficiency = 效率

## How to play

mines-first-tip-touch = 点任意一格开始。数字表示它周围有几颗雷，长按格子可以插旗。
mines-first-tip-mouse = 点任意一格开始。数字表示它周围有几颗雷，右键可以插旗。
help-mines-1-title = 数字就是雷数
help-mines-1 = 数字是几，周围八格里就有几颗雷。把没有雷的格子全翻开就赢了。第一下放心点，一定安全。
help-mines-2-title = 先插旗，再双击
help-mines-2 = 认准是雷就插旗。数字周围的旗插够了，点一下它就能翻开周围其余的格子，这一招叫“双击”。
help-mines-3-title = 相邻的数字比一比
help-mines-3 = 靠边的 1 说明那两格里有一颗雷；这两格也挨着圈出的 1，所以它旁边的第三格一定安全。想不通就点提示，它会讲给你听。
help-mines-controls =
    左键翻开，右键或 Ctrl 加左键插旗。在数字上按左键、中键，或左右键一起按，就是双击。
    触屏上轻点翻开，长按后松手插旗；插旗模式（M）下两者互换。
    用键盘时，方向键或 WASD 移动，回车翻开或双击，F 插旗。
    用 + 和 -、Ctrl 加滚轮或双指缩放，拖动可以平移。
    空格提示，O 显示概率，Esc 暂停，F2 开新局，F3 回到上一局。
