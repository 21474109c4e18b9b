start-same-device = この端末で
start-online = オンライン
start-clock = 持ち時間{ $minutes }分
start-clock-increment = 持ち時間{ $minutes }分+{ $seconds }秒
home-progress = 記録
home-journey-done = すべて達成しました
today-title = 今日

options-section-sound = サウンド
options-section-play = 対局
options-scale-largest = この画面での最大です
resize-kept = { $size }の対局は保存されています。
resize-go-back = その対局へ
