// What `flat.wgsl` and `stones.wgsl` share. Each draws shapes from their distance fields, with the measures that
// `src/board/shapes.rs` gives.

struct Vertex {
    @location(0) position: vec2<f32>,
    @location(1) local: vec2<f32>,
    @location(2) color: vec4<f32>,
    @location(3) measures: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) local: vec2<f32>,
    @location(1) color: vec4<f32>,
    @location(2) measures: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    return Fragment(vec4(in.position, 0.0, 1.0), in.local, in.color, in.measures);
}

// `distance` is from the shape's outline, and `pixel` is a pixel's size in the same unit.
fn coverage(distance: f32, pixel: f32, blur: f32) -> f32 {
    let soft = max(0.7 * pixel, blur);
    return 1.0 - smoothstep(-soft, soft, distance);
}
