// Clear, calm water. It tints what is drawn behind it by how far the light has gone through it.
shader_type spatial;
render_mode unshaded, cull_disabled, shadows_disabled;

uniform sampler2D screen : hint_screen_texture, filter_nearest;
uniform sampler2D depths : hint_depth_texture, filter_nearest;

// The share of red, green and blue that each metre takes out.
const vec3 ABSORBED = vec3(0.2, 0.062, 0.05);
const vec3 DEEP = vec3(0.04, 0.27, 0.44);
const vec3 SKY = vec3(0.62, 0.76, 0.88);

varying vec3 place;

float hashed(vec2 corner) {
    return fract(sin(dot(mod(corner, 289.0), vec2(12.99, 78.23))) * 43758.5);
}

float noise(vec2 at) {
    vec2 corner = floor(at);
    vec2 t = smoothstep(0.0, 1.0, at - corner);
    return mix(mix(hashed(corner), hashed(corner + vec2(1, 0)), t.x),
               mix(hashed(corner + vec2(0, 1)), hashed(corner + vec2(1, 1)), t.x), t.y) - 0.5;
}

void vertex() {
    place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
}

void fragment() {
    vec4 behind = INV_PROJECTION_MATRIX * vec4(vec3(SCREEN_UV, texture(depths, SCREEN_UV).r) * 2.0 - 1.0, 1.0);
    float depth = max(-(INV_VIEW_MATRIX * vec4(behind.xyz / behind.w, 1.0)).y, 0.0);
    vec2 turned = mat2(vec2(0.8, 0.6), vec2(-0.6, 0.8)) * place.xz;
    float ripple = (noise(turned * vec2(0.9, 0.4)) + noise(place.xz * 0.23)) / (1.0 + length(VERTEX) / 120.0);
    float down = normalize(CAMERA_POSITION_WORLD - place).y;

    // Refraction bends every ray to within 49 degrees of straight down.
    float path = depth * (2.5 - 0.5 * down) + 0.15 * depth * depth;
    vec3 seen = mix(DEEP, texture(screen, SCREEN_UV).rgb, exp(-ABSORBED * path));
    float mirrored = 0.55 * pow(1.0 - clamp(down + 0.09 * ripple, 0.0, 1.0), 9.0);
    ALBEDO = mix(seen, SKY, mirrored);
}
