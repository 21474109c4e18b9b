//! The page's functions, from `web/page/main.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = hexPage)]
extern "C" {
    #[wasm_bindgen(js_name = commandLine)]
    pub fn arguments() -> Vec<String>;
    pub fn address() -> String;
    pub fn listen(callback: &JsValue);
    pub fn show(screen: &str);
    pub fn announce(text: &str);
    pub fn languages() -> Vec<String>;
    pub fn extras(names: Vec<String>) -> Option<Vec<JsValue>>;

    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    pub fn download(name: &str, bytes: &[u8]);
    pub fn copy(text: &str, remark: &str);
    pub fn share(link: &str, remark: &str);
    #[wasm_bindgen(js_name = shareText)]
    pub fn share_text(text: &str, remark: &str);
    #[wasm_bindgen(js_name = hasShareSheet)]
    pub fn has_share_sheet() -> bool;

    #[wasm_bindgen(js_name = siteServer)]
    pub fn site_server() -> Option<String>;
    #[wasm_bindgen(js_name = randomBytes)]
    pub fn random_bytes(count: usize) -> Vec<u8>;
    #[wasm_bindgen(js_name = openLine)]
    pub fn open_line(address: &str, hello: &str, times: Vec<u32>, callback: &JsValue) -> u32;
    #[wasm_bindgen(js_name = setHello)]
    pub fn set_hello(line: u32, hello: &str);
    #[wasm_bindgen(js_name = sendOnLine)]
    pub fn send_on_line(line: u32, text: &str);
    #[wasm_bindgen(js_name = closeLine)]
    pub fn close_line(line: u32);

    #[wasm_bindgen(js_name = notificationPermission)]
    pub fn notification_permission() -> String;
    #[wasm_bindgen(js_name = startNotifications)]
    pub fn start_notifications();
    #[wasm_bindgen(js_name = stopNotifications)]
    pub fn stop_notifications();
    pub fn notify(title: &str, body: &str, target: &str);
    /// Gives JSON.
    #[wasm_bindgen(js_name = pushAddress)]
    pub fn push_address(server_key: &str) -> Option<String>;
    /// Gives JSON.
    #[wasm_bindgen(js_name = nextNotifierEvent)]
    pub fn next_notifier_event() -> Option<String>;

    #[wasm_bindgen(js_name = startEngine)]
    pub fn start_engine(callback: &JsValue);
    #[wasm_bindgen(js_name = tellEngine)]
    pub fn tell_engine(order: &str);

    #[wasm_bindgen(js_name = addSound)]
    pub fn add_sound(file: Vec<u8>);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(index: usize, decibels: f32, pitch: f64);
    pub fn vibrate();

    pub async fn breathe();
    /// Gives the text and its version.
    #[wasm_bindgen(catch, js_name = readVersioned)]
    pub async fn read_versioned(key: &str) -> Result<JsValue, JsValue>;
    /// Gives the new version, unless the key holds another than the expected one.
    #[wasm_bindgen(catch)]
    pub async fn write(key: &str, text: &str, expected: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    pub async fn remove(key: &str) -> Result<JsValue, JsValue>;
    /// Gives JSON.
    #[wasm_bindgen(catch)]
    pub async fn list(folder: &str) -> Result<JsValue, JsValue>;
}
