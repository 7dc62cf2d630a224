battle = 对战
battle-tagline = 二至六人，可组队，有道具
battle-bots = 人机对战
battle-bots-resume = 回到刚才的对战
battle-join-code = 输入房号加入
battle-create = 创建房间
battle-create-public = 创建公开房间
battle-quick = 快速匹配
battle-rooms = 公开房间
battle-no-rooms = 暂时没有公开房间。可以自己创建一个，或试试快速匹配。
battle-history = 我的战绩
battle-nickname = 昵称
battle-default-name = { $animal }{ $number }
battle-code-or-link = 房号或链接
battle-join = 加入
battle-watch = 观战
battle-server = 服务器
battle-no-server = 只有房号还不够。请粘贴完整链接，或填写房主屏幕上显示的地址。
battle-no-identity = 系统无法提供安全随机数，不能联机。
battle-return = 回到房间 { $code }
battle-listing = { $seated } / { $seats } 人
battle-in-progress = 对局中

## Room options

battle-options = 房间设置
battle-mode = 模式
mode-free-for-all = 个人混战
mode-two-teams = 两队对抗
mode-three-teams = 三队对抗
mode-coop = 合作
mode-free-for-all-about = 每人一盘，先清空者获胜。
mode-two-teams-about = 每人一盘，任一队员先清空则全队获胜。人数不足由电脑补齐。
mode-three-teams-about = 三方各一至两人，任一队员先清空则全队获胜。
mode-coop-about = 共用棋盘、道具和时间，同胜同负。
battle-random-map = 随机地图
battle-items = 道具
battle-items-on = 道具开启
battle-items-off = 无道具
battle-public = 在公开房间列表中显示
battle-patience = 多久未消除即出局
battle-seconds = { $seconds } 秒

## The lobby

battle-room = 房间 { $code }
battle-public-room = 公开房间 { $code }
battle-private-room = 私密房间 { $code }
battle-host = 房主
battle-ready = 准备
battle-is-ready = 已准备
battle-not-ready = 未准备
battle-watches = 观战
battle-cancel-ready = 取消准备
battle-sit = 入座
battle-stand = 只观战
battle-add-bot = 添加电脑
battle-remove = 请 { $name } 离开
battle-remove-short = 移出
battle-remove-question = 要移出 { $name } 吗？
battle-remove-detail = 被移出的人不能再回到这个房间。
battle-to-watchers = 改为观战
battle-awaited = 正在等待 { $names }
battle-awaited-for-two = 正在等待 { $names }，两人才能开局
battle-awaited-offline = { $name }（掉线）
battle-between-names = 、
battle-leave = 离开
battle-starts-in = { $seconds } 秒后开始
battle-bot = 电脑
battle-numbered-bot = 电脑{ $number }
team-0 = 红队
team-1 = 蓝队
team-2 = 金队
emote-hello = 大家好！
emote-nice = 漂亮！
emote-laugh = 哈哈！
emote-oh-no = 糟了！
emote-hurry = 快点吧！
emote-good-game = 打得好！

## In a match

item-shuffle = 重排
item-bomb = 炸弹
item-freeze = 冰冻
item-obstacle = 障碍
item-sunglasses = 墨镜
item-mirror = 反转
item-shuffle-about = 打乱重排自己的棋盘。
item-bomb-about = 炸掉自己的一对牌。
item-freeze-about = 对手 5 秒内无法选牌。
item-obstacle-about = 给对手的棋盘添上最多六对牌。
item-sunglasses-about = 对手的棋盘变黑 5 秒。
item-mirror-about = 把对手的棋盘左右翻转。
battle-rank = 名次
battle-clock = 出局倒计时
battle-target = 目标
battle-pairs = { $count } 对
battle-go = 开始！
battle-out = 出局
battle-gone = 已离开
battle-away = 掉线
battle-immune = 免疫
battle-frozen = 冰冻中
battle-watching = 正在观看 { $name }
battle-leave-question = 离开本局？
battle-leave-detail = 中途离开算作出局。
news-joined = { $name } 来了
news-left = { $name } 离开了
news-removed = { $name } 被请出了房间
news-dropped = { $name } 掉线了
news-back = { $name } 回来了
news-host = { $name } 成为房主
news-you-host = 你成为了房主
news-emote = { $name }：{ $words }
news-gained = 获得道具：{ $item }
news-partner-gained = { $name } 获得道具：{ $item }
news-partner-shuffled = { $name } 重排了棋盘
news-partner-bombed = { $name } 用了炸弹
news-unseated = 你现在是观战者
news-countdown-stopped = 倒计时已停止，改由房主开始对战。
news-attack = { $from } 对 { $to } 使用了{ $item }
news-attack-by-you = 你的{ $item }命中了 { $to }
news-attack-on-you = { $from } 对你使用了{ $item }
news-out = { $name } 出局了
news-you-out = 太久没有消除，你出局了

## The ranking

verdict-won = 你赢了！
verdict-team-won = 你的队伍赢了！
verdict-cleared = 合力过关！
verdict-abandoned = 中途结束
verdict-draw = 平局
verdict-winner = { $name } 获胜
battle-rematch = 再来一局
battle-to-lobby = 返回房间
battle-standing = 消除 { $pairs } 对 · 剩余 { $left } 对 · 最高连击 { $combo }

## The connection

connection-connecting = 正在连接…
connection-online = 已连接
connection-reconnecting = 正在重新连接…座位为你保留。
connection-unreachable = 服务器没有响应，仍在尝试…
failure-nobody-there = 这个地址和端口上没有服务。请检查它们，并确认服务器已启动。
failure-unknown-name = 找不到这个域名。请检查拼写和网络。
failure-not-secure = 无法建立安全连接。请检查服务器的证书，或改用 http://。
failure-not-sanpan = 这个地址有回应，但它不是三盘服务器。
failure-unknown = 请检查地址和网络，并确认服务器已启动。
address-bad-scheme = 地址应以 http:// 或 https:// 开头。
address-bad-host = 这不是有效的房号、链接或服务器地址。
address-bad-port = 端口应是 1 至 65535 之间的数字。
address-bad-code = 链接里的房号应是六位字母或数字。

## Refusals, by their codes

refusal-not-playing = 你不在本局中。
refusal-not-started = 请等倒计时结束。
refusal-frozen = 你被冻住了。
refusal-tile-gone = 这张牌已经被消除了。
refusal-other-kind = 图案不同。
refusal-no-path = 三条直线以内连不上。
refusal-too-fast = 操作太快了。
refusal-no-item = 没有这个道具。消除一对带此图标的牌即可获得。
refusal-bad-target = 只能攻击仍在场上的对手。
refusal-target-immune = 对方暂时免疫，道具已保留。
refusal-target-away = 对方已掉线，道具已保留。
refusal-no-effect = 现在使用没有效果，道具已保留。
refusal-not-host = 只有房主可以这样做。
refusal-match-running = 请等本局结束。
refusal-not-ready = 还有人没准备好。
refusal-too-few-players = 至少需要两名玩家。邀请朋友或添加电脑吧。
refusal-seats-full = 座位已满。
refusal-team-full = 这一队已满员。
refusal-no-such-team = 没有这支队伍。
refusal-no-such-member = 这名玩家不在房间里。
refusal-no-deal = 当前设置无法发牌，请换一张地图。
refusal-bad-nickname = 昵称应为 1 至 16 个可见字符。
refusal-bad-code = 房号是六位字母或数字。
refusal-no-such-room = 这台服务器上没有这个房间。
refusal-room-full = 房间已满。
refusal-removed = 你被房主请出了房间。
refusal-idle = 离开太久或房间闲置太久，已退出房间。
refusal-replaced = 你已在另一个窗口进入了这个房间。
refusal-not-in-room = 你不在任何房间里。
refusal-too-many-guesses = 输错房号的次数太多，请一分钟后再试。
refusal-too-many-rooms = 你所在的网络创建的房间太多了。
refusal-offline = 未连接到服务器。
refusal-server-full = 服务器已满，请稍后再试。
refusal-too-many-connections = 你所在的网络连接数太多了。
refusal-storage-failed = 服务器暂时无法保存，对局已暂停。
refusal-server-stopping = 服务器正在关闭，恢复后对局将继续。
refusal-wrong-version = 游戏与服务器的版本不一致，请更新较旧的一方。
refusal-malformed = 服务器无法读取消息。
refusal-too-large = 消息太大，服务器无法接收。
refusal-out-of-order = 消息顺序有误。
refusal-flooding = 消息发送得太频繁了。

## The window's pages

battle-find = 找人对战
battle-join-how = 输入朋友屏幕上的六位房号，或粘贴对方发来的链接。
battle-server-address = 服务器地址
battle-use-server = 连接
battle-server-none = 还没有选择服务器，快速匹配将与电脑对战。输入服务器地址即可与其他玩家对战。
battle-host-here = 在本机开设房间
battle-stop-hosting = 关闭本机服务器
battle-stop-hosting-question = 关闭本机服务器？
battle-stop-hosting-detail = 正在本机服务器上游戏的玩家都会断开连接。
battle-hosting-at = 本机服务器地址：{ $address }
battle-hosting-note = 房间开设在本机，同一局域网内的朋友可以加入。请勿关闭游戏。
battle-hosting-alone = 本机未连接网络，链接只能在本机使用。
battle-other-addresses = 如果朋友连不上，可改用 { $addresses }。
battle-cannot-host = 无法在本机开设房间：{ $cause }
battle-ports-taken = 端口 { $first } 到 { $last } 都被其他程序占用了。
battle-no-site = 朋友在“输入房号加入”中粘贴链接即可。若想用手机扫码或在浏览器中加入，请运行“cargo xtask web”后重新构建游戏。
battle-link-only = 朋友在“输入房号加入”中粘贴链接即可。这台服务器没有网页版。
battle-invite = 邀请朋友
battle-copy-link = 复制链接
battle-copied = 链接已复制。
battle-qr = 链接的二维码
battle-players = 玩家
battle-change-strength = 调整 { $name } 的水平
battle-change-team = { $name }：{ $team }
battle-start-when-ready = 全员准备后开始
battle-waiting = 等待其他玩家…（点击取消）
battle-done = 完成
battle-as-another = 以另一名玩家加入
battle-take-back = 取回我的座位
battle-emotes = 快捷发言
battle-aim-at = 瞄准 { $name }
battle-look-at = 观看 { $name }
battle-own-name = { $name }（你）
battle-own-pairs = 我消的对数
battle-past = { $mode } · { $time } · { $when }
battle-no-history = 参加过的对局和回放会显示在这里。
battle-left-early = 中途离开
battle-as-it-stood = 以下是你离开时的战况。
ago-minutes = { $count } 分钟前
ago-hours = { $count } 小时前
ago-days = { $count } 天前

## How to play

help-battle-1-title = 抢先清空棋盘
help-battle-1 = 所有人的开局相同，消除规则与连连看一样，但没有提示，也不能暂停。太久没有消除（默认 30 秒）就会出局。
help-battle-2-title = 收集道具
help-battle-2 = 消除一对金色的牌即可获得对应道具。攻击默认打向领先的对手，也可以自选目标。每次受到攻击后有 3 秒免疫。
help-battle-controls =
    点击选牌，或用方向键、WASD 移动后按回车。
    按 1 至 6 使用道具。
    点击小棋盘或按 T，可切换攻击目标或观战对象。
    按 E 快捷发言，按 Esc 离开。
