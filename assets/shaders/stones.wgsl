// Stones of one material. The renderer defines `MATERIAL`, so the code of the others is compiled away.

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

fn hash(p: vec2<f32>) -> f32 {
    var q = fract(p.xyx * 0.1031);
    q += dot(q, q.yzx + 33.33);
    return fract((q.x + q.y) * q.z);
}

// Light enters at the upper left, and gathers at the lower right. A few bubbles catch it on its way.
fn glass(color: vec3<f32>, tilt: vec2<f32>, own: vec2<f32>) -> vec3<f32> {
    let out = length(tilt);
    let lower = dot(tilt, vec2(0.6, 0.8));
    let gathered = smoothstep(-0.1, 0.8, lower) * (1.0 - smoothstep(0.78, 0.95, out));
    let deep = color * mix(vec3(1.0), 0.1 + 0.2 * color, smoothstep(0.4, 1.0, out));
    let pane = length(mat2x2(0.8, 0.6, -0.6, 0.8) * (own + vec2(0.27, 0.36)) * vec2(1.0, 1.5));
    let reflection = (1.0 - smoothstep(0.54, 0.6, pane)) * smoothstep(0.1, 0.95, -dot(own, vec2(0.6, 0.8)));
    let bubble = min(distance(own, vec2(0.5, -0.08)) - 0.07, distance(own, vec2(-0.2, 0.5)) - 0.045);
    let sparkle = 0.35 * (1.0 - smoothstep(0.0, 0.05, bubble)) + 0.22 * smoothstep(0.9, 1.0, out);
    return deep + gathered * gathered * (1.15 * color + 0.3) + 0.85 * reflection + sparkle;
}

// Matt, with pale and dark flecks.
fn pebble(color: vec3<f32>, tilt: vec2<f32>, p: vec2<f32>) -> vec3<f32> {
    let q = mat2x2(0.8, 0.6, -0.6, 0.8) * p * 4.6;
    let square = floor(q);
    let middle = square + 0.3 + 0.4 * vec2(hash(square + 19.0), hash(square + 43.0));
    let kind = hash(square + 71.0);
    let fleck = 1.0 - smoothstep(0.1, 0.24 + 0.16 * fract(7.0 * kind), distance(q, middle));
    let flecked = mix(color, select(0.25 * color, 0.55 * color + 0.42, kind > 0.5), 0.85 * fleck);
    let direct = saturate(dot(vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0))), vec3(-0.42, -0.56, 0.714)));
    return (flecked + 0.015) * (0.24 + 0.86 * direct);
}

// A disc off a lathe: a flat top with two grooves, and the wood's grain through its stain.
fn turned(color: vec3<f32>, p: vec2<f32>) -> vec3<f32> {
    let out = max(length(p), 1e-3);
    let from_grooves = (vec2(out) - vec2(0.36, 0.66)) * 14.0;
    let grooves = from_grooves * exp(-from_grooves * from_grooves);
    let slope = smoothstep(0.76, 1.04, out) - 1.5 * (grooves.x + grooves.y);
    let grain = sin(17.0 * p.y + 2.0 * sin(2.0 * p.x + 4.0 * p.y));
    return lit((color + 0.012) * (1.05 + 0.13 * grain), p / out * clamp(slope, -0.9, 0.95), 0.8);
}

// A spun top throws the light in two fans, inside a polished bevel.
fn metal(color: vec3<f32>, p: vec2<f32>) -> vec3<f32> {
    let out = max(length(p), 1e-3);
    let facing = dot(p / out, vec2(-0.6, -0.8));
    let fan = pow(abs(facing) + 1e-4, 7.0) * smoothstep(0.0, 0.2, out);
    let top = color * (mix(0.95, 0.5 + 0.75 * fan, smoothstep(0.0, 0.7, out)) + 0.05 * sin(48.0 * out)) + 0.26 * fan * fan;
    let bevel = color * (0.55 + 0.45 * facing) + 0.55 * smoothstep(0.6, 1.0, facing) + 0.25 * color * smoothstep(0.7, 1.0, -facing);
    let seam = 1.0 - 0.6 * exp(-900.0 * (out - 0.79) * (out - 0.79));
    return mix(top, bevel, smoothstep(0.78, 0.84, out)) * seam;
}

// A six-sided table, a crown of triangles round it, and flat light on each facet.
fn gem(color: vec3<f32>, p: vec2<f32>, pixel: f32) -> vec3<f32> {
    let sixth = round(atan2(p.y, p.x + 1e-5) / 1.0471976) * 1.0471976;
    let way = vec2(cos(sixth), sin(sixth));
    let q = vec2(dot(p, way), dot(p, vec2(-way.y, way.x)));
    let past_table = q.x - 0.45;
    let past_star = 0.88 * abs(q.y) + 0.47 * q.x - 0.44;
    let angle = sixth + select(0.0, 0.5 * sign(q.y), past_star > 0.0);
    let facing = cos(angle + 2.2);
    let fire = sin(3.0 * angle + 1.0);
    let crown = color * (select(0.85, 0.52, past_star > 0.0) + 0.32 * facing + 0.18 * fire) + 0.3 * smoothstep(0.8, 1.0, facing);
    let table = color * (0.95 + 0.8 * dot(p, vec2(0.6, 0.8))) + 0.015;
    let ridge = select(min(min(past_table, abs(past_star)), 0.5 * q.x - 0.866 * abs(q.y)), -past_table, past_table < 0.0);
    let shine = 1.0 - smoothstep(0.0, 0.015 + pixel, ridge);
    return select(crown, table, past_table < 0.0) + shine * (0.2 * color + 0.06);
}

// `own` is the place on the screen from the stone's middle, in its radii. Each material keeps the stone's colour
// in the middle, where marks and numbers stand.
fn stone(color: vec3<f32>, tilt: vec2<f32>, own: vec2<f32>, gloss: f32, pixel: f32) -> vec3<f32> {
    var shaded: vec3<f32>;
    switch MATERIAL {
        case 1u: {
            shaded = glass(color, tilt, own);
        }
        case 2u: {
            shaded = pebble(color, tilt, own);
        }
        case 3u: {
            shaded = turned(color, own);
        }
        case 4u: {
            shaded = metal(color, own);
        }
        case 5u: {
            shaded = gem(color, own, pixel);
        }
        default: {
            shaded = lit(color, tilt, gloss);
        }
    }
    // A piece that has been cut keeps its shape, and a plain neck joins it to the next.
    if MATERIAL >= 3u {
        shaded = mix(shaded, lit(0.72 * color, tilt, 0.7), smoothstep(1.0, 1.0 + 2.0 * pixel, length(own)));
    }
    return shaded;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let right = dpdx(in.local);
    let down = dpdy(in.local);
    let pixel = length(right);
    let top = dome(in.local, in.measures.xy);
    let tilt = vec2(dot(top.xy, right), dot(top.xy, down)) / pixel;
    let own = vec2(dot(in.local, right), dot(in.local, down)) / (pixel * RADIUS);
    let color = stone(in.color.rgb, tilt, own, in.measures.z, pixel);
    return vec4(color, in.color.a * coverage(top.z, pixel, 0.0));
}
