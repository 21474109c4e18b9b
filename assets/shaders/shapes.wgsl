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

const RADIUS = 0.7;

// A stone's pull on the points around it ends 2 away, so that only neighbours' pulls meet in a cell.
// Returns the pull's slope, and the pull.
fn pull(v: vec2<f32>) -> vec3<f32> {
    let away = max(length(v), 1e-4);
    let near = max(1.0 - 0.5 * away, 0.0);
    return near * near * sqrt(near) * vec3(v / away, near);
}

// A stone, with its half of each neck. `bonds` has four bits for each neighbour, three in each number.
// Returns the slope of its top, and the distance from its outline.
fn dome(p: vec2<f32>, bonds: vec2<f32>) -> vec3<f32> {
    var sum = pull(p);
    var is_theirs = false;
    var bits = u32(bonds.x + 0.5) | u32(bonds.y + 0.5) << 12u;
    var towards = vec2(1.7320508, 0.0);
    while bits != 0u {
        let bond = f32(bits & 15u) / 15.0;
        sum += bond * pull(p - towards);
        is_theirs = is_theirs || (bond > 0.0 && dot(p, towards) > 1.52);
        towards = mat2x2(0.5, 0.8660254, -0.8660254, 0.5) * towards;
        bits >>= 4u;
    }
    let near = pow(max(sum.z, 1e-4), 1.0 / 3.5);
    let out = 2.0 - 2.0 * near;
    let slope = sum.xy * near / max(sum.z, 1e-4);
    let steepness = max(length(slope), 0.3);
    let distance = (out - RADIUS) / steepness;
    // A neck is as round at its outline as a stone is.
    let tilt = mix(slope, slope / steepness, smoothstep(-0.3, 0.0, distance)) * saturate(out / RADIUS);
    return vec3(tilt, select(distance, 1.0, is_theirs));
}

// `tilt` is on the screen, where the light comes from the upper left.
fn lit(color: vec3<f32>, tilt: vec2<f32>, gloss: f32) -> vec3<f32> {
    let normal = vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0)));
    let direct = saturate(dot(normal, vec3(-0.42, -0.56, 0.714)));
    let bounced = 0.3 * smoothstep(0.45, 1.0, dot(tilt, vec2(0.4, 0.9)));
    let mirrored = saturate(dot(normal, vec3(-0.26, -0.36, 0.896)));
    let highlight = gloss * 0.8 * pow(mirrored, 110.0) + 0.06 * pow(mirrored, 12.0);
    return mix(color * (0.86 + 0.2 * direct), color * (0.24 + 0.95 * direct + bounced) + highlight, gloss);
}

fn stroked(distance: f32, stroke: f32) -> f32 {
    return select(distance, abs(distance) - stroke / 2.0, stroke > 0.0);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let right = dpdx(in.local);
    let down = dpdy(in.local);
    let pixel = length(right);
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
            let top = dome(in.local, m.xy);
            distance = top.z;
            color = lit(color, vec2(dot(top.xy, right), dot(top.xy, down)) / pixel, m.z);
        }
        default: {
            distance = bar(p, m.xy, m.z);
        }
    }
    let soft = max(0.7 * pixel, blur);
    return vec4(color, in.color.a * (1.0 - smoothstep(-soft, soft, distance)));
}
