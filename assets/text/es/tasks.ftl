task-link-menu = Enlace y código QR…
task-link-detail = Quien escanee el código o abra el enlace empezará justo aquí.
task-link-pasted = Quien pegue este texto en Hex empezará justo aquí. Con un servidor en las opciones, también se abre en un navegador.
task-link-unknown = En esta versión de Hex no hay nada llamado «{ $id }». Puede que el enlace esté incompleto o sea de una versión más reciente.
task-sizes = Tamaño { $range }
task-levels = Nivel { $range }
