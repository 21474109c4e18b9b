// Shows the picture that `table.wgsl` has drawn. On a new board its cells ripple in from the middle.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Ripple {
    face: vec4<f32>,
    // In pixels: its middle, how far it has come, and the width of its front.
    wave: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> ripple: Ripple;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let drawn = textureLoad(picture, vec2<i32>(in.position.xy), 0);
    let wave = ripple.wave;
    let bare = drawn.a * saturate((distance(in.position.xy, wave.xy) - wave.z) / wave.w + 1.0);
    return vec4(mix(drawn.rgb, ripple.face.rgb, bare), 1.0);
}
