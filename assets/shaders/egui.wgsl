// Draws egui's meshes. The alpha is divided out of a colour before that is made linear, or every light shape
// would have a dark fringe.

struct ScreenToClip {
    scale: vec2<f32>,
    shift: vec2<f32>,
}

@group(0) @binding(0) var<uniform> screen: ScreenToClip;
@group(0) @binding(1) var atlas: texture_2d<f32>;
@group(0) @binding(2) var atlas_sampler: sampler;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) tint: vec4<f32>,
}

@vertex
fn vertex(@location(0) point: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) tint: vec4<f32>) -> Fragment {
    return Fragment(vec4(screen.scale * point + screen.shift, 0.0, 1.0), uv, tint);
}

// The font atlas is the only texture, and it holds nothing but coverage.
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let srgb = min(in.tint.rgb / max(in.tint.a, 0.001), vec3(1.0));
    // Blending in linear light thins dark text, which is therefore made heavier.
    let coverage = textureSample(atlas, atlas_sampler, in.uv).a;
    let alpha = in.tint.a * coverage * (1.0 + (1.0 - coverage) * saturate(1.5 - 2.0 * srgb.g));
    let light = select(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, srgb < vec3(0.04045));
    return vec4(light * alpha, alpha);
}
