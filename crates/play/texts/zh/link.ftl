link-name = 连连看
link-tagline = 三条直线内连起相同的牌
preset-fruit = 水果
preset-pets = 宠物经典
preset-grand = 宠物大盘
preset-shisen-sho = 四川省
difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难
link-summary = { $size } · { $kinds } 种图案 · { $clock }
link-no-limit = 不限时
link-map = 地图
link-rectangle = 矩形
link-shaped = 造型
link-kinds = 图案种数
link-shift = 每消一对之后
link-clock-and-aids = 计时与辅助
link-time-limit = 限时
link-seconds = 秒数
link-stranded = 这张地图无法发牌：第 { $row } 行第 { $column } 列的牌被墙隔开了。
link-too-many-kinds = 这张地图只能放 { $pairs } 对，放不下 { $kinds } 种图案。
link-no-pairs = 这张地图放不下一对牌。

## In a game

combo = 连击
best-combo = 最高连击
link-pairs-left = 剩余对数
link-shuffle = 重排
link-bomb = 炸弹
link-more-time = 加时
link-wall = 墙
link-selected = { $what }，已选中
miss-other-kind = 图案不同
miss-no-path = 三条直线以内连不上
miss-same-cell = 这是同一张牌
miss-no-tile = 那里没有牌
miss-off-board = 超出了棋盘
link-time-added = 增加 { $seconds } 秒
link-hint-unsure = 这是目前找到的最佳一步，不保证能消完。
link-hopeless = 照现在的局面已经无法消完。
link-stuck-free = 无牌可连，已免费重排。
link-stuck-spent = 无牌可连，已用掉一次重排。
link-stuck-choose = 无牌可连了。
link-cannot-shuffle = 受墙所限，这些牌无法重排。
link-time-up = 时间到
link-no-moves = 无牌可连
link-pairs-remained = 还剩 { $count } 对
assisted-link = 用过辅助或撤销，本局不计纪录。

## Shift rules. A reversed shear is what a player sees on a turned or mirrored board.

shift-none = 牌不移动
shift-down = 牌向下落
shift-up = 牌向上浮
shift-left = 牌向左靠
shift-right = 牌向右靠
shift-apart-vertical = 牌向上下分开
shift-apart-horizontal = 牌向左右分开
shift-together-vertical = 上下向中间靠拢
shift-together-horizontal = 左右向中间靠拢
shift-shear-horizontal = 上半向左，下半向右
shift-shear-horizontal-reversed = 上半向右，下半向左
shift-shear-vertical = 左半向下，右半向上
shift-shear-vertical-reversed = 左半向上，右半向下
shift-outward = 牌向四角散开
shift-inward = 牌向中心聚拢
lesson-links = 点两张图案相同的牌。只要能用不超过三条直线穿过空位连起来（也可以从棋盘外绕），就能消除。
lesson-walls = 墙不会移动，连线也穿不过去。找找绕过去的路。
lesson-shift = 新规则：每消一对，{ $rule }。留意因此出现或消失的连线。

## Settings

link-miss-clears = 第二张选错时取消选择
search-setting = 寻路算法（供学习）
search-line-scan = 直线扫描
search-breadth-first = 广度优先
search-depth-first = 深度优先
search-line-scan-about = 先沿两张牌所在的行和列延伸，再找一条把它们接起来的直线。
search-breadth-first-about = 从第一张牌出发，由近及远逐层展开。
search-depth-first-about = 沿一条路走到底，走不通就退回来换一条。
search-show = 显示算法访问过的格子
search-count = { $search }：访问了 { $count } 格
pictures = 图案
theme-automatic = 自动
own-pictures-how = 想用自己的图片，请指定一个放有 PNG、JPEG 或 SVG 文件的文件夹，或把它拖到这里。
own-pictures-folder = 图片文件夹
own-pictures-browse = 浏览…
own-pictures-use = 使用此文件夹
own-pictures-count = 正在使用你的 { $count } 张图片。图案种数更多时，其余的以数字显示。
own-pictures-no-folder = 无法读取图片文件夹。请确认它存在，并且是文件夹。
own-pictures-too-few = 至少需要 { $least } 张可用图片，该文件夹中只有 { $count } 张。
own-pictures-too-many = 只使用前 { $most } 张图片。
own-pictures-unreadable = 已跳过 { $file }：无法作为图片读取。
own-pictures-too-large = 已跳过 { $file }：超过 { $megabytes } MB，或边长超过 { $pixels } 像素。
own-pictures-blank = 已跳过 { $file }：图片是空白的。
own-pictures-duplicate = 已跳过 { $file }：与 { $first } 是同一张图片。
own-pictures-more-problems = 另有 { $count } 个文件被跳过。

## How to play

help-link-1-title = 连起相同的两张
help-link-1 = 点两张图案相同的牌。如果能用不超过三条直线穿过空位把它们连起来，它们就会消除。
help-link-2-title = 可以从外面绕
help-link-2 = 连线可以绕到棋盘外。每消一对加一秒；三秒内再消一对形成连击，得分最高可达十倍。
help-link-3-title = 限时内全部消完
help-link-3 = 墙会挡住连线，后面的关卡里牌还会移动。每次发牌和重排都一定有解。
help-link-controls =
    点击牌，或用方向键、WASD 移动后按回车。
    空格提示，1 重排，2 炸掉一对，3 加时。
    四川省中，U 撤销，Y 重做，R 重玩。
    Esc 暂停，F2 开新局。

## Chapters and maps

chapter-name = { $chapter ->
    [orchard] 果园
    [meadow] 草地
    [castle] 城堡
    [harbour] 港湾
    [festival] 庙会
    [sky] 天空
   *[other] { $chapter }
    }
map-name = { $map ->
    [gem] 宝石
    [ring] 圆环
    [heart] 爱心
    [mushroom] 蘑菇
    [cup] 杯子
    [fish] 小鱼
    [house] 小屋
    [pine] 松树
    [apple] 苹果
    [umbrella] 雨伞
    [pyramid] 金字塔
    [balloon] 气球
    [flag] 旗帜
    [arrow] 箭头
    [flower] 花朵
    [cat] 小猫
    [rabbit] 兔子
    [butterfly] 蝴蝶
    [star] 星星
    [moon] 月亮
    [hourglass] 沙漏
    [bow] 蝴蝶结
    [sampan] 舢板
    [anchor] 船锚
    [crab] 螃蟹
    [turtle] 乌龟
    [gate] 城门
    [coin] 铜钱
    [bridge] 拱桥
    [castle] 城堡
    [shield] 盾牌
    [crown] 王冠
    [maze] 迷宫
    [lantern] 灯笼
    [pagoda] 宝塔
    [fan] 折扇
    [snowflake] 雪花
    [rocket] 火箭
    [panda] 熊猫
    [palace] 宫殿
   *[other] { $map }
    }
