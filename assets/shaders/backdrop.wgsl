// Shows the picture that `table.wgsl` has drawn. On a new board its cells ripple in from the middle.

struct Ripple {
    face: vec4<f32>,
    // In pixels: its middle, how far it has come, and the width of its front.
    wave: vec4<f32>,
}

@group(0) @binding(0) var<uniform> ripple: Ripple;
@group(0) @binding(1) var picture: texture_2d<f32>;

@fragment
fn fragment(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    let drawn = textureLoad(picture, vec2<i32>(position.xy), 0);
    let wave = ripple.wave;
    let bare = drawn.a * saturate((distance(position.xy, wave.xy) - wave.z) / wave.w + 1.0);
    return vec4(mix(drawn.rgb, ripple.face.rgb, bare), 1.0);
}
