// The table, and on it the board's slab with its grooves and inlaid edges. `src/board/backdrop.rs` gives
// the measures. Lengths are in cell radii, on a plane whose x runs along the rows.

struct Table {
    spotlight: vec4<f32>,
    // Its alpha is the shadow's strength.
    background: vec4<f32>,
    face: vec4<f32>,
    // The colour of the material's pattern. Its alpha says which pattern that is.
    figure: vec4<f32>,
    line: vec4<f32>,
    black: vec4<f32>,
    white: vec4<f32>,
    // From the window's plane to the board's.
    to_x: vec2<f32>,
    to_y: vec2<f32>,
    origin: vec2<f32>,
    half_window: vec2<f32>,
    // The column and the row of the board's middle.
    middle: vec2<f32>,
    grain: vec2<f32>,
    // How far the slab reaches across the rows, across the columns, and along the long and the short diagonal.
    reach: vec4<f32>,
    scale: f32,
    relief: f32,
    shading: f32,
    // The width of one of the screen's pixels.
    pixel: f32,
}

@group(0) @binding(0) var<uniform> table: Table;

const APOTHEM = 0.8660254;
const INLAY = 0.27;

fn to_board(v: vec2<f32>) -> vec2<f32> {
    return vec2(dot(v, table.to_x), dot(v, table.to_y));
}

// The way out of the slab, and the distance from it.
fn slab(p: vec2<f32>, sharpness: f32) -> vec3<f32> {
    let xs = vec4(0.0, APOTHEM, APOTHEM, 0.5);
    let ys = vec4(1.0, -0.5, 0.5, -APOTHEM);
    let along = p.x * xs + p.y * ys;
    let past = abs(along) - table.reach;
    let furthest = max(max(past.x, past.y), max(past.z, past.w));
    let near = max(vec4(0.0), 1.0 + sharpness * (past - furthest));
    let way = near * sign(along);
    let rounding = (dot(near * near, near) - 1.0) / (6.0 * sharpness);
    return vec3(normalize(vec2(dot(way, xs), dot(way, ys)) + 1e-5), furthest + rounding);
}

// The same for the hexagon of a cell.
fn hexagon(p: vec2<f32>, cell: vec2<f32>) -> vec3<f32> {
    let off = cell - table.middle;
    let v = p - vec2(APOTHEM * (2.0 * off.x + off.y), 1.5 * off.y);
    let slanted = dot(abs(v), vec2(0.5, APOTHEM));
    let way = select(vec2(1.0, 0.0), vec2(0.5, APOTHEM), slanted > abs(v.x));
    return vec3(way * sign(v), max(slanted, abs(v.x)) - APOTHEM);
}

fn noise(p: vec2<f32>) -> f32 {
    let corner = floor(p);
    let blend = smoothstep(vec2(0.0), vec2(1.0), p - corner);
    let seeds = fract((corner.x + vec4(0.0, 1.0, 0.0, 1.0)) * 0.1371 + (corner.y + vec4(0.0, 0.0, 1.0, 1.0)) * 0.3719);
    let values = fract(seeds * (seeds + 7.3) * 47.7);
    let rows = mix(values.xz, values.yw, blend.x);
    return mix(rows.x, rows.y, blend.y) - 0.5;
}

fn grain(p: vec2<f32>, pixel: f32) -> f32 {
    let q = p / vec2(table.grain.y, 1.0);
    let broad = noise(0.55 * q);
    let fine = noise(vec2(7.0, 9.0) * q + vec2(0.0, 7.0 * broad)) * saturate(2.0 - 18.0 * pixel);
    return table.grain.x * (0.7 * broad + 0.55 * noise(2.6 * q + vec2(0.0, 3.0 * broad)) + 0.6 * fine);
}

fn hash(p: vec2<f32>) -> vec2<f32> {
    var q = fract(p.xyx * vec3(0.1031, 0.1030, 0.0973));
    q += dot(q, q.yzx + 33.33);
    return fract((q.xx + q.yz) * q.zy);
}

// Four octaves of noise, each turned against the last.
fn clouds(p: vec2<f32>) -> f32 {
    var sum = 0.0;
    var q = p;
    for (var strength = 1.0; strength > 0.1; strength *= 0.5) {
        sum += strength * noise(q);
        q = mat2x2(1.6, 1.2, -1.2, 1.6) * q + 3.7;
    }
    return sum;
}

// Strips side by side, each with its own tone and its own joints.
fn bamboo(p: vec2<f32>) -> f32 {
    let across = p.y / 0.75;
    let own = hash(vec2(floor(across), 7.0));
    let from_middle = abs(fract(across) - 0.5);
    let along = (fract(p.x / 6.5 + own.x) - 0.5) * 6.5 + 0.4 * from_middle * from_middle;
    let joint = exp(-90.0 * along * along) + 0.45 * exp(-2.5 * along * along);
    return 0.55 * own.y + 0.8 * joint + 0.5 * smoothstep(0.38, 0.5, from_middle);
}

// Veins lie where a warped slope crosses whole numbers.
fn marble(p: vec2<f32>) -> f32 {
    let warp = clouds(0.3 * p);
    let broad = abs(fract(dot(p, vec2(0.09, 0.15)) + 0.75 * warp) - 0.5);
    let fine = abs(fract(dot(p, vec2(-0.16, 0.2)) + 1.1 * clouds(0.42 * p + 11.0)) - 0.5);
    let strength = 0.75 + noise(0.35 * p + 5.0);
    return strength * (exp(-34.0 * broad) + 0.45 * exp(-7.0 * broad) + 0.6 * exp(-40.0 * fine)) + 0.2 * warp;
}

// Raked in rings round two points, and in waves between them.
fn sand(p: vec2<f32>, light: vec2<f32>, pixel: f32) -> f32 {
    let middle = table.reach.z * vec2(0.4, 0.14) * sign(p.x);
    let radius = 0.5 * floor(0.62 * table.reach.z);
    let away = distance(p, middle);
    let is_ring = away < radius;
    let across = select(p.y + 0.22 * sin(0.9 * p.x), away, is_ring);
    let way = select(vec2(0.0, 1.0), (p - middle) / max(away, 0.01), is_ring);
    let phase = 12.566 * across;
    let ripple = 0.42 * sin(phase) * dot(way, light) + 0.24 * cos(phase);
    return 0.42 + ripple * saturate(1.6 - 9.0 * pixel) + 0.5 * (hash(floor(p * 26.0)).x - 0.5);
}

// A plank sawn through the tree's rings.
fn walnut(p: vec2<f32>) -> f32 {
    let warp = clouds(vec2(0.12, 0.4) * p);
    let ring = fract(1.5 * length(vec2(0.15 * p.x + 0.9, p.y + 1.3 * warp + 0.8)) + 0.8 * warp);
    return 0.8 * smoothstep(0.2, 0.88, ring) * (1.0 - smoothstep(0.88, 1.0, ring)) + 0.5 * warp + 0.1;
}

// At most one in each square of a grid, and too small to be taken for a mark.
fn stars(p: vec2<f32>, pixel: f32) -> f32 {
    let square = floor(p / 0.55);
    let size = pow(hash(square + 31.0).x, 5.0);
    let away = distance(p, 0.55 * (square + 0.25 + 0.5 * hash(square)));
    return size * (inside(away - 0.03 * size, pixel) + 0.2 * exp(-200.0 * away * away));
}

// Between the face's colour and the figure's, for both of which the theme holds the contrast.
fn material(p: vec2<f32>, light: vec2<f32>, pixel: f32) -> vec3<f32> {
    var share = 0.0;
    var glint = 0.0;
    switch u32(table.figure.a + 0.5) {
        case 1u: {
            share = bamboo(p);
        }
        case 2u: {
            share = marble(p);
        }
        case 3u: {
            share = sand(p, light, pixel);
        }
        case 4u: {
            share = walnut(p);
        }
        case 5u: {
            share = smoothstep(-0.2, 0.65, clouds(0.22 * p + 0.8 * clouds(0.3 * p + 4.0)));
            glint = stars(p, pixel);
        }
        default: {}
    }
    return mix(table.face.rgb, table.figure.rgb, saturate(share)) + glint * vec3(0.7, 0.68, 0.55);
}

fn inside(distance: f32, pixel: f32) -> f32 {
    return saturate(0.5 - distance / (1.2 * pixel));
}

fn surface(p: vec2<f32>, rim: vec3<f32>, pixel: f32) -> vec3<f32> {
    let light = to_board(vec2(-0.6, -0.8));
    let place = table.middle + vec2(p.x / (2.0 * APOTHEM) - p.y / 3.0, p.y / 1.5);
    let last = 2.0 * table.middle;
    // The nearest cell is the nearest of the nearest row, or of the nearest column.
    let lines = clamp(round(place), vec2(0.0), last);
    let within = clamp(round(place + 0.5 * (place - lines).yx), vec2(0.0), last);
    let cells = vec4(within.x, lines.y, lines.x, within.y);
    let in_row = hexagon(p, cells.xy);
    let in_column = hexagon(p, cells.zw);
    let edge = select(in_column, in_row, in_row.z < in_column.z);
    let cell = select(cells.zw, cells.xy, in_row.z < in_column.z);
    let facing = dot(edge.xy, light);

    let sheen = 1.0 + 0.12 * dot(p, light) / table.reach.z;
    var color = material(p, light, pixel) * (sheen + grain(p, pixel) * vec3(0.75, 1.0, 1.35));
    color *= 1.0 + (0.15 + 0.35 * table.relief) * smoothstep(-0.26, 0.0, rim.z) * dot(rim.xy, light);

    // Between two cells the distance rises to zero, and only past the outermost ones above it.
    let outside = saturate(edge.z / pixel);
    let in_cell = 1.0 - outside;
    let depth = min(cell, last - cell);
    color *= 1.0 - in_cell * table.shading * 2.0 * fract(0.5 * min(depth.x, depth.y));
    color *= 1.0 + in_cell * 0.26 * table.relief * facing * smoothstep(-0.15, -0.03, edge.z);
    let half_groove = max(0.018 + 0.008 * table.relief, 0.5 * pixel);
    color = mix(color, table.line.rgb, 0.9 * inside(abs(edge.z) - half_groove, pixel));

    let beyond = abs(place - table.middle) - table.middle;
    let side = mix(table.white.rgb, table.black.rgb, inside(beyond.x - beyond.y, pixel));
    let slope = clamp((edge.z - 0.5 * INLAY) * 11.0, -1.0, 1.0);
    let inlay = side * (1.0 + table.relief * (0.38 * slope * facing + 0.1 - 0.2 * slope * slope));
    color *= 1.0 - outside * table.relief * (0.22 - 0.16 * facing) * (1.0 - smoothstep(0.0, 0.16, edge.z - INLAY));
    return mix(color, inlay, outside * inside(edge.z - INLAY, pixel));
}

// The alpha marks the slab's flat top.
@fragment
fn fragment(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    let at = position.xy * table.pixel * table.scale - table.half_window;
    let pixel = table.pixel;
    let from_middle = (at - 0.6 * table.origin) / table.half_window;
    let spot = 1.0 / (1.0 + 0.9 * dot(from_middle, from_middle));
    // A trace of noise keeps the gradient free of bands.
    let dither = fract(52.98 * fract(dot(position.xy, vec2(0.0671, 0.00584)))) - 0.5;
    var color = mix(table.background.rgb, table.spotlight.rgb, spot * spot * spot);
    color += 0.007 * dither * sqrt(color.g);

    let p = to_board(at - table.origin) / table.scale;
    let rim = slab(p, 1.1);
    if rim.z < 2.6 {
        let down = to_board(vec2(0.0, 1.0));
        let thickness = 0.05 + 0.25 * table.relief;
        if rim.z > -pixel {
            let shadow = slab(p - down * (0.15 + 1.6 * thickness), 0.6).z / (0.45 + 3.0 * thickness);
            color *= 1.0 - table.background.a * (1.0 - smoothstep(-0.8, 1.0, shadow));
            let side = table.face.rgb * vec3(0.33, 0.29, 0.25) * (1.0 - 1.2 * rim.z);
            color = mix(color, side, inside(slab(p - down * thickness, 1.1).z, pixel));
        }
        if rim.z < pixel {
            color = mix(color, surface(p, rim, pixel), inside(rim.z, pixel));
        }
    }
    return vec4(color, 1.0 - smoothstep(-0.6, -0.25, rim.z));
}
