terminal-no-display = 没有图形界面，三盘改在终端中运行。
terminal-no-window = 此版本不含窗口界面，三盘改在终端中运行。
terminal-window-failed = 窗口无法打开（{ $cause }），三盘改在终端中运行。

## The full screen

terminal-quit = 退出
terminal-on = 开
terminal-off = 关
terminal-key-enter = 回车
terminal-notice = 请注意
terminal-dealing = 正在发牌…
terminal-reveal = 翻开
terminal-flag = 插旗
terminal-odds = 概率
terminal-plain-tiles = 纯字符牌面，不用表情符号
terminal-locked = 这一关还没解锁，现在最多能玩到第 { $open } 关。
terminal-controls = Esc 暂停，N 开新局，B 找回上一局，Q 回主页，Ctrl-C 保存并退出。大棋盘随光标或滚轮滚动，Page Up、Page Down、Home、End 可快速移动。
terminal-controls-link = 点击牌，或用方向键、WASD、HJKL 移动后按回车。空格提示，1 洗牌，2 炸掉一对，3 加时。四川麻将连连看里，U 撤销，Y 重做，R 重玩。
terminal-controls-mines = 左键翻开或双击，右键插旗；按 M 后左键也能插旗。也可用方向键、WASD、HJKL 移动，回车翻开或双击，F 插旗。空格提示，O 显示有雷的百分比，√ 表示安全，* 表示必是雷。
terminal-controls-2048 = 用方向键、WASD、HJKL，或者拖动、点击棋盘的一侧。U 撤销，Y 重做。空格给各方向打分，1 让教练自动玩，2 调速度，0 清除最高分。

## Battles

terminal-bots = 人机对战
terminal-online = 联机对战
terminal-hall = 加入房间：粘贴朋友的链接，或者填上房号和服务器。创建房间：只填服务器就行。运行“sanpan serve”可以自己开一个服务器。
terminal-no-server = 请填写服务器（如 192.168.1.5），或粘贴完整的房间链接。
terminal-invite = 邀请朋友：{ $link }
terminal-left = 剩 { $count }

## Line by line

plain-menu = 玩哪个？1 连连看，2 扫雷，3 2048。输入 quit 退出。
plain-goodbye = 下次再来玩！
plain-set-aside = 之前没玩完的那局给你留着，输入 last 就能找回。
plain-no-last = 没有可以找回的对局。
plain-no-saved = 没有这一局存档。
plain-saved = 输入 saved 加编号，接着玩那一局。
plain-paused = 已暂停，按回车继续。
plain-key-link = 连起两个相同的数字，最多拐两个弯。_ 是空位，# 是墙。
plain-key-mines = # 未翻开，F 是旗，. 周围没有雷。踩雷后，X 和 * 是雷，! 是插错的旗，S 是本可确定安全的格子。
plain-key-2048 = . 是空位，* 标出最新出现的方块。
plain-prompt-link = 输入两张牌，先行后列，如 1 2 3 4（或 hint 提示、help 帮助、quit 退出）：
plain-prompt-mines = 输入一格，先行后列，如 3 4；插旗如 f 3 4（或 hint 提示、help 帮助、quit 退出）：
plain-prompt-2048 = w 上，a 左，s 下，d 右（或 hint 提示、help 帮助、quit 退出）：
plain-prompt-over = 这一局结束了。输入 new 新局、level 关卡、help 帮助或 quit 退出：
plain-prompt-over-no-levels = 这一局结束了。输入 new 新局、undo 撤销、help 帮助或 quit 退出：
plain-undo-off = 设置里已关闭撤销。
plain-help =
    board（棋盘）：再显示一次棋盘。pause（暂停）：停止计时。
    new（新局）：重新开始。last（上一局）：找回之前的对局。saved（存档）：列出没玩完的对局。
    link（连连看）、mines（扫雷）、2048：换游戏。quit（退出）：保存并退出。
plain-help-link =
    1 2 3 4：连接第 1 行第 2 列和第 3 行第 4 列的牌。连线可以绕到棋盘外，用点标出。
    hint（提示）、shuffle（洗牌）、bomb（炸弹）、time（加时）：使用道具。undo（撤销）、redo（重做）：退回一步，或再走回来。
    level（关卡）、level 3：玩最新解锁的一关，或指定的一关。
    { plain-new-link }
plain-help-mines =
    3 4：翻开第 3 行第 4 列。若该格是旗已插满的数字，则翻开它周围其余的格子。
    f 3 4：在该格插旗或拔旗。
    hint（提示）：讲解一个安全格。odds（概率）：列出每格有雷的概率。
    level（关卡）、level 3：玩最新解锁的一关，或指定的一关。
    { plain-new-mines }
plain-help-2048 =
    w、a、s、d：把所有方块推向上、左、下、右，相同的方块相遇就合并。
    一行可以写好几步，比如 wasd 或 左上左。
    hint（提示）：给各方向打分。undo（撤销）、redo（重做）：退回一步，或再走回来。
    { plain-new-2048 }
plain-new-link = new 后面可以写 经典连闯；也可以写 水果、宠物经典、宠物大盘 或 四川麻将连连看，空一格再写 简单、普通 或 困难。输入 支线 2 可以玩支线。
plain-new-mines = new 后面可以写 初级、中级 或 高级，也可以写行数、列数和雷数，如 new 20 30 80：每边最多 256 格，并且要留出开局的空地。
plain-new-2048 = new 后面可以写棋盘边长，从 3 到 10。
plain-unknown = 没看懂，输入 help 看看怎么玩。
plain-too-long = 这一行太长了，没看懂。
plain-count = 需要 { $wanted } 个数，先行后列，这一行有 { $found } 个。
plain-off-board = 超出棋盘了：行是 1 到 { $rows }，列是 1 到 { $columns }。
plain-other-kind = 两张牌不一样：一张是 { $first }，一张是 { $second }。
plain-same-cell = 两次输入的是同一格。
plain-no-path = 连不上，最多只能拐两个弯。
plain-no-tile = 其中一格没有牌。
plain-removed = 消掉了 { $cells }。
plain-hint = 提示：{ $what }
plain-no-aid = { $aid }已经用完了。
plain-no-turn = 没有可以撤销或重做的步骤。
plain-impasse = { $why }输入 undo 撤销、shuffle 洗牌或 new 新局。
plain-flagged = 这一格插着旗，先用 f 拔掉吧。
plain-revealed = 这一格已经翻开了。
plain-flags-differ = 这一格已经翻开，周围的旗数和数字对不上。
plain-too-dense = { mines-too-dense }可以试试：{ $line }
plain-ringed = 圈出的数字：{ $cells }
plain-gold = 金色格子：{ $cells }
plain-known-mines = 已知的雷：{ $cells }
plain-marked = 标出的格子：{ $cell }
plain-start-cell = 本局从 { $cell } 的 S 开始：第一次无论翻哪一格，翻开的都是它。
plain-blocked = 这个方向滑不动。
terminal-marks = 两边带 ~ 的是冰块，?? 是暗牌，带数字的红牌是爆竹，+ 是沙漏。
plain-peek = { $cell } 是 { $kind }。
plain-trail-locked = 这条支线还没开放：{ $why }。
plain-key-marks = ~5 冻住了，5!9 是还剩 9 的爆竹，5+ 带沙漏。? 是暗牌，单独输入它的行和列就能偷看。
