file-saved = 已保存为 { $place }
file-offered = 已请浏览器下载 { $name }，请到下载列表里查看。
file-chat-app = 微信和 QQ 里存不了文件。请点右上角的“···”，选“在浏览器打开”。进度可以在设置里带过去。
file-too-large = { $name } 太大了，最多 { $most } MB。
file-failed = 读写 { $name } 失败了。{ $cause }
file-no-dialog = 这个桌面弹不出文件选择框，把文件直接拖进窗口吧。
file-unwanted = 这个页面打不开 { $name }。

## What the operating system reports

system-denied = 没有权限。
system-read-only = 磁盘是只读的。
system-full = 存储空间已满。
system-folder = 这是文件夹，不是文件。
system-not-folder = 路径中应是文件夹的位置上是一个文件。
system-bad-name = 名称太长或不合法。
system-other = 系统报告：{ $cause }
standard-input = 标准输入
standard-output = 标准输出
standard-terminal = 终端

## Moving progress

transfer = 游戏进度
transfer-about = 把成绩、回放、没玩完的对局和设置打包成一个文件，备份、换设备都方便。导入只会合并，不会覆盖现有进度。
transfer-chat-app = 微信和 QQ 里存不了文件。想带走进度，先点“复制进度”，再点右上角的“···”，选“在浏览器打开”，然后在那边的设置里点“粘贴进度”。
copy-progress = 复制进度
paste-progress = 粘贴进度
progress-copied = 进度已复制（不含回放）。
keeping = 别把进度弄丢了
keeping-risk = 你的星星和纪录只存在这个浏览器里，浏览器可能会清掉它们。比如 Safari，七天没打开就会清。
keeping-home-screen = 在浏览器的菜单或“分享”里选“添加到主屏幕”，进度就安全了。iPhone 上添加后是从零开始的，请先在这里复制进度，再到那边的设置里粘贴。也可以时不时导出一份备份。
export-progress = 导出
import-progress = 导入
export-left-out = 有 { $count } 段回放读不出来或太大，没有导出。
imported = 导入成功！新增 { $results } 条成绩、{ $replays } 段回放、{ $games } 局没玩完的游戏。
import-not-progress = 这不是导出的进度文件。
import-newer = 这个文件来自更新版本的三盘，没有导入。
import-damaged = 这个文件不完整，或者被改过，没有导入。

## The clipboard

paste = 粘贴
paste-nothing = 剪贴板是空的。
paste-by-hand = 长按下面的框，选“粘贴”。用键盘的话，按 Ctrl+V。
copy-by-hand = 浏览器没能自动复制。请长按下面的文字，全选后点“复制”。
