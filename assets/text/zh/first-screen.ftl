start-same-device = 同一设备
start-online = 在线
start-clock = 限时{ $minutes }分钟
start-clock-increment = 限时{ $minutes }分钟+{ $seconds }秒
home-progress = 进度
home-journey-done = 全部完成
today-title = 今天

options-section-sound = 声音
options-section-play = 对局
options-scale-largest = 已是此屏幕的最大值
resize-kept = { $size }的对局已保存。
resize-go-back = 回到该局
