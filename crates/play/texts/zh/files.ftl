file-saved = 已保存为 { $place }
file-too-large = { $name } 太大了，最多 { $most } MB。
file-failed = 无法读写 { $name }：{ $cause }
file-no-dialog = 当前桌面没有文件选择框，请把文件直接拖进窗口。
file-unwanted = 当前页面打不开 { $name }。
