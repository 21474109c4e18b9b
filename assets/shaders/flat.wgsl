// Hexagons, discs and bars of one colour.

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

fn stroked(distance: f32, stroke: f32) -> f32 {
    return select(distance, abs(distance) - stroke / 2.0, stroke > 0.0);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = length(dpdx(in.local));
    let p = abs(in.local);
    let m = in.measures.yzw;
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
        default: {
            distance = bar(p, m.xy, m.z);
        }
    }
    return vec4(in.color.rgb, in.color.a * coverage(distance, pixel, blur));
}
