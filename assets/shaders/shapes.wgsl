// Draws the board's shapes from their distance fields. `src/board/shapes.rs` gives the measures.

#import bevy_sprite::mesh2d_view_bindings::view

struct Vertex {
    @location(0) position: vec3<f32>,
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
    return Fragment(view.clip_from_world * vec4(in.position, 1.0), in.local, in.color, in.measures);
}

// `p` is folded into the first quadrant, here and below.
fn hexagon(p: vec2<f32>, apothem: f32, corner: f32) -> f32 {
    // Mirror the slanted side onto the upright one.
    let slanted = vec2(dot(p, vec2(0.5, 0.8660254)), abs(dot(p, vec2(0.8660254, -0.5))));
    let q = select(p, slanted, slanted.x > p.x);
    let inner = apothem - corner;
    let past = q - vec2(inner, inner * 0.57735);
    return select(past.x, length(past), past.y > 0.0) - corner;
}

fn bar(p: vec2<f32>, half_size: vec2<f32>, corner: f32) -> f32 {
    let past = p - half_size + corner;
    return length(max(past, vec2(0.0))) + min(max(past.x, past.y), 0.0) - corner;
}

fn neck(p: vec2<f32>, half_length: f32, height: f32, fillet: f32) -> f32 {
    let from_fillet = p - vec2(0.0, height);
    let outside_rhombus = dot(from_fillet, normalize(vec2(height, half_length)));
    return max(outside_rhombus, fillet - length(from_fillet));
}

fn stroked(distance: f32, stroke: f32) -> f32 {
    return select(distance, abs(distance) - stroke / 2.0, stroke > 0.0);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = length(dpdx(in.local));
    let p = abs(in.local);
    let m = in.measures.yzw;
    var color = in.color.rgb;
    var blur = 0.0;
    var distance: f32;
    switch u32(in.measures.x + 0.5) {
        case 0u: {
            distance = stroked(hexagon(p, m.x, m.y), m.z);
        }
        case 1u: {
            distance = stroked(length(p) - m.x, m.z);
            blur = m.y;
        }
        case 2u: {
            distance = length(p) - m.x;
            // The sheen ends short of the rim, where the stone must match its necks.
            let unit = in.local / m.x;
            let sheen = (1.0 - smoothstep(0.0, 1.15, length(unit + vec2(0.26, 0.34)))) * (1.0 - smoothstep(0.55, 1.0, length(unit)));
            let lit = mix(sqrt(color), vec3(1.0), 0.26 * sheen);
            color = lit * lit;
        }
        case 3u: {
            distance = bar(p, m.xy, m.z);
        }
        default: {
            distance = neck(p, m.x, m.y, m.z);
        }
    }
    let soft = max(0.7 * pixel, blur);
    return vec4(color, in.color.a * (1.0 - smoothstep(-soft, soft, distance)));
}
