export declare namespace glome {
    export { Action };
    export { AddedSystem };
    export { Angles };
    export { Bindings };
    export { CameraInit };
    export { Controller };
    export { DrawOptions };
    export { Engine };
    export { EngineOptions };
    export { EntityInit };
    export { ErrorCode };
    export { FlyInit };
    export { Frame };
    export { GlomeError };
    export { Hit };
    export { Input };
    export { InputEvent };
    export { LightInit };
    export { LoadOptions };
    export { Mat4 };
    export { Material };
    export { MeshInit };
    export { OrbitInit };
    export { ReadOptions };
    export { Renderer };
    export { SavedView };
    export { Shape };
    export { ShapeInit };
    export { Stage };
    export { StereoInit };
    export { StereoOutput };
    export { System };
    export { SystemOptions };
    export { Texture };
    export { TextureOptions };
    export { TrackballInit };
    export { Transform3DInit };
    export { Transform4DInit };
    export { World };
    export { WorldOptions };
    export { XROptions };
    export { XRVisit };
    export { addSystem };
    export { affine4 };
    export { attachInput };
    export { attachWorld };
    export { box };
    export { cliffordTorus };
    export { clockSystem };
    export { closestPoint };
    export { colorByCell };
    export { colorByW };
    export { createEngine };
    export { createMaterial };
    export { createRenderer };
    export { createShape };
    export { createTexture };
    export { createWorld };
    export { curve };
    export { cylinder };
    export { despawn };
    export { dolly };
    export { duocylinder };
    export { enterXR };
    export { extrude };
    export { fitShape };
    export { flySystem };
    export { formatShapes };
    export { frameEntities };
    export { glideSystem };
    export { glideTo };
    export { hyperbox };
    export { hypersphere };
    export { inflate };
    export { inputSystem };
    export { isXRSupported };
    export { loadShapes };
    export { lookAt };
    export { mergeShapes };
    export { modelViewSystem };
    export { move };
    export { orbit };
    export { orbitSystem };
    export { parentOf };
    export { parseShapes };
    export { pick };
    export { plane };
    export { polytope };
    export { prepareShape };
    export { pyramid };
    export { quat };
    export { raycast };
    export { refresh };
    export { roll };
    export { rotor };
    export { saveView };
    export { sectionOf };
    export { setMatrix };
    export { setParent };
    export { shrinkCells };
    export { spawn };
    export { sphere };
    export { spherinder };
    export { spinSystem };
    export { step };
    export { stereoSystem };
    export { surface };
    export { tesseract };
    export { toPng };
    export { toScreen };
    export { toWorld };
    export { torus };
    export { trackballSystem };
    export { transformShape };
    export { transformSystem };
    export { turn };
    export { updateShape };
    export { updateTexture };
    export { vec4 };
}
export declare namespace glome_testing {
    export { PointerOptions };
    export { click };
    export { drag };
    export { key };
    export { stepFor };
    export { touch };
    export { wheel };
}
type Action = (typeof DRAG_ACTIONS)[number] | `${'+' | '-'}${'x' | 'y' | 'z' | 'w' | Plane | 'zoom'}` | 'reset';
interface AddedSystem {
    remove(): void;
    readonly progress: number;
}
type Angles = Partial<Record<Plane, number>>;
type Bindings = Record<string, Action | null>;
interface BoxOptions {
    size?: number | Numbers;
}
type Button = 'Left' | 'Middle' | 'Right' | 'Touch';
interface CameraColumns {
    fov: Float64Array;
    focus: Float64Array;
    near: Float64Array;
    far: Float64Array;
    orthographic: Uint8Array;
    wPerspective: Float64Array;
    section: Uint8Array;
    viewport: Float64Array;
    background: Float32Array;
    fogNear: Float64Array;
    fogFar: Float64Array;
    layers: Uint16Array;
    order: Float64Array;
}
interface CameraInit {
    fov?: number;
    focus?: number;
    near?: number | null;
    far?: number | null;
    orthographic?: boolean;
    wPerspective?: number;
    section?: boolean;
    viewport?: Numbers;
    background?: Numbers;
    fogNear?: number;
    fogFar?: number;
    layers?: number;
    order?: number;
}
type Canvas = HTMLCanvasElement | OffscreenCanvas;
interface CirclingColumns extends ControlColumns {
    minDistance: Float64Array;
    maxDistance: Float64Array;
}
interface CirclingInit extends ControlInit {
    minDistance?: number;
    maxDistance?: number;
}
interface CliffordTorusOptions {
    radius?: number;
    segments?: number;
}
interface ColorByCellOptions {
    colors?: readonly Numbers[];
    by?: 'cell' | 'kind';
}
interface ColorByWOptions {
    colors?: readonly Numbers[];
    range?: Numbers;
}
interface Components {
    readonly Transform3D: Transform3DColumns;
    readonly Transform4D: Transform4DColumns;
    readonly Mesh: MeshColumns;
    readonly Camera: CameraColumns;
    readonly Stereo: StereoColumns;
    readonly Light: LightColumns;
    readonly Spin: SpinColumns;
    readonly Trackball: TrackballColumns;
    readonly Orbit: OrbitColumns;
    readonly Fly: FlyColumns;
    readonly Static: object;
}
interface ControlColumns {
    enabled: Uint8Array;
    damping: Float64Array;
    turnSpeed: Float64Array;
    zoomSpeed: Float64Array;
    bindings: Bindings[];
    home: (SavedView | null)[];
}
interface ControlInit {
    enabled?: boolean;
    damping?: number;
    turnSpeed?: number;
    zoomSpeed?: number;
    bindings?: Bindings;
    home?: SavedView | null;
}
interface Controller {
    hand: 'left' | 'right' | 'none';
    position: number[];
    rotation: number[];
    grip: number;
    trigger: number;
    stick: number[];
}
interface CurveOptions {
    segments?: number;
    closed?: boolean;
}
interface CylinderOptions {
    radius?: number;
    height?: number;
    segments?: number;
}
declare const DRAG_ACTIONS: readonly ['turn', 'pan', 'zoom', 'roll', 'turn-xw-yw', 'turn-xw-zw'];
interface DrawOptions {
    framebuffer?: WebGLFramebuffer | null;
    width?: number;
    height?: number;
    clear?: 'all' | 'depth' | 'none';
    ifChanged?: boolean;
    restoreState?: boolean;
}
interface DuocylinderOptions {
    radius?: number | Numbers;
    segments?: number;
}
interface Engine<W extends World = World> {
    readonly world: W;
    readonly renderer: Renderer;
    pixelRatio: number | null;
    start(): void;
    stop(): void;
    tick(dt: number): void;
    dispose(): void;
}
interface EngineOptions<W extends World = World> {
    world?: W;
    capacity?: number;
    pixelRatio?: number;
    input?: boolean;
    onDemand?: boolean;
    onError?: (error: unknown) => void;
}
interface EntityInit {
    transform3D?: Transform3DInit;
    transform4D?: Transform4DInit;
    mesh?: MeshInit;
    camera?: CameraInit;
    stereo?: StereoInit;
    light?: LightInit;
    spin?: SpinInit;
    trackball?: TrackballInit;
    orbit?: OrbitInit;
    fly?: FlyInit;
    parent?: number | null;
    static?: boolean;
}
type ErrorCode = 'invalid-value' | 'unknown-key' | 'index-out-of-range' | 'singular-matrix' | 'needs-shear' | 'no-entity' | 'missing-component' | 'parent-cycle' | 'world-full' | 'name-clash' | 'bad-file' | 'unsupported-format' | 'too-large' | 'load-failed' | 'no-webgl2' | 'shader-failed' | 'no-xr' | 'xr-refused' | 'disposed';
interface ExtrudeOptions {
    length?: number;
}
interface FitShapeOptions {
    radius?: number;
}
interface FlyColumns extends ControlColumns {
    moveSpeed: Float64Array;
    upright: Uint8Array;
    pointerLock: Uint8Array;
}
interface FlyInit extends ControlInit {
    moveSpeed?: number;
    upright?: boolean;
    pointerLock?: boolean;
}
type Format = 'hobj' | 'obj' | 'off' | 'json';
interface Frame {
    width: number;
    height: number;
    readonly time: number;
    readonly stats: {
        drawn: number;
        culled: number;
    };
}
declare class GlomeError extends Error {
    readonly name = "GlomeError";
    readonly code: ErrorCode;
    constructor(code: ErrorCode, message: string, options?: {
        cause?: unknown;
    });
}
interface Hit {
    entity: number;
    point: Point4;
    normal: Point4;
    distance: number;
    cell: number | null;
    face: number | null;
}
interface HyperboxOptions {
    size?: number | Numbers;
}
interface HypersphereOptions {
    radius?: number;
    segments?: number;
}
type IndexBase = 0 | 1;
interface IndexLists {
    readonly starts: Uint32Array;
    readonly items: Uint32Array;
}
interface InflateOptions {
    segments?: number;
}
interface Input {
    readonly queue: InputEvent[];
    readonly events: InputEvent[];
    readonly held: Map<string, number>;
    readonly controllers: Controller[];
}
type InputEvent = Modifiers & ({
    type: 'down';
    id: number;
    button: Button;
    x: number;
    y: number;
} | {
    type: 'move';
    id: number;
    x: number;
    y: number;
} | {
    type: 'up' | 'cancel';
    id: number;
} | {
    type: 'wheel';
    x: number;
    y: number;
    travel: number;
    pinch?: boolean;
} | {
    type: 'look';
    dx: number;
    dy: number;
} | {
    type: 'press';
    name: string;
});
interface LightColumns {
    type: (typeof TYPES)[number][];
    color: Float32Array;
    intensity: Float64Array;
    direction: Float64Array;
    range: Float64Array;
}
interface LightInit {
    type?: (typeof TYPES)[number];
    color?: Numbers;
    intensity?: number;
    direction?: Numbers;
    range?: number;
}
interface LoadOptions extends ReadOptions {
    signal?: AbortSignal;
    onProgress?: (fraction: number) => void;
}
interface LookAtOptions {
    upright?: boolean;
    keepFocus?: boolean;
}
declare class Mat4 extends Float32Array {
    static get [Symbol.species](): Float32ArrayConstructor;
    constructor();
    identity(): this;
    set(values: Numbers): this;
    set(...values: number[]): this;
    copy(m: Numbers): this;
    multiply(m: Numbers): this;
    transpose(): this;
    invert(): this;
    translate(xyz: Numbers): this;
    scale(xyz: Numbers): this;
    rotateX(angle: number): this;
    rotateY(angle: number): this;
    rotateZ(angle: number): this;
    rotate(angle: number, axis: Numbers): this;
    lookAt(eye: Numbers, target: Numbers, up: Numbers): this;
    perspective(fov: number, aspect: number, near: number, far: number): this;
    orthographic(left: number, right: number, bottom: number, top: number, near: number, far: number): this;
    transformPoint(point: Numbers): number[];
    transformPoint<T extends Out>(point: Numbers, out: T): T;
}
interface Material {
    lit: boolean;
    opacity: number;
    faces: boolean;
    edges: boolean | 'auto';
    points: boolean | 'auto';
    edgeWidth: number;
    pointSize: number;
    edgeColor: number[] | null;
    specular: number;
    shininess: number;
    emissive: number[];
    texture: Texture | null;
    translucent: boolean;
    patternSize: number | null;
    patternColor: number[];
    ramp: number[][] | null;
    rampRange: number[];
    rampSpace: 'camera' | 'world' | 'local';
    ghostOpacity: number;
    ghostRange: number;
    ghostColors: number[][];
    surface: string | null;
    uniforms: Uniforms;
}
interface MeshColumns {
    shape: Shape[];
    material: Material[];
    color: Float32Array;
    wPerspective: Float64Array;
    visible: Uint8Array;
    layers: Uint16Array;
}
interface MeshInit {
    shape: Shape;
    material?: Material;
    color?: Numbers;
    wPerspective?: number;
    visible?: boolean;
    layers?: number;
}
interface Modifiers {
    shift?: boolean;
    ctrl?: boolean;
    alt?: boolean;
}
type Numbers = ArrayLike<number>;
declare const OUTPUTS: readonly ['side-by-side', 'top-bottom', 'anaglyph', 'interlaced', 'wiggle', 'off'];
interface OrbitColumns extends CirclingColumns {
    upright: Uint8Array;
    minPitch: Float64Array;
    maxPitch: Float64Array;
}
interface OrbitInit extends CirclingInit {
    upright?: boolean;
    minPitch?: number;
    maxPitch?: number;
}
type Out = {
    [index: number]: number;
    readonly length: number;
};
interface Pixels {
    width: number;
    height: number;
    data: Uint8Array | Uint8ClampedArray;
}
type Plane = 'xy' | 'yz' | 'xz' | 'yw' | 'xw' | 'zw';
interface PlaneOptions {
    size?: number | Numbers;
    segments?: number | Numbers;
}
type Point4 = [x: number, y: number, z: number, w: number];
interface PointerOptions extends Modifiers {
    button?: Exclude<Button, 'Touch'>;
}
interface PyramidOptions {
    height?: number;
}
interface RaycastOptions {
    maxDistance?: number;
    layers?: number;
}
interface ReadOptions {
    name?: string;
    format?: Format;
    indexBase?: IndexBase;
}
interface Renderer {
    draw(frame: Frame, options?: DrawOptions): boolean;
    dispose(): void;
    readonly gl: WebGL2RenderingContext;
    readonly stats: Readonly<RendererStats>;
}
interface RendererStats {
    drawCalls: number;
    triangles: number;
    uploadedBytes: number;
    instanceBytes: number;
}
type Rows = readonly Numbers[];
declare const STAGES: readonly ['beforeControls', 'update', 'afterTransform', 'afterFrame'];
interface SavedView {
    version: 1;
    position: number[];
    rotation: number[];
    focus: number;
    fov: number;
    wPerspective: number;
    orthographic: boolean;
    section: boolean;
}
interface Shape {
    readonly name: string;
    readonly counts: {
        readonly vertices: number;
        readonly edges: number;
        readonly faces: number;
        readonly cells: number;
    };
    readonly radius: number;
    readonly positions: Float64Array;
    readonly edges: Uint32Array;
    readonly faces: IndexLists;
    readonly cells: IndexLists;
    readonly colors: Float32Array | null;
    readonly faceColors: Float32Array | null;
    readonly cellColors: Float32Array | null;
    readonly normals: Float32Array | null;
    readonly cornerNormals: Float32Array | null;
    readonly cornerUvs: Float32Array | null;
}
interface ShapeChanges {
    positions?: readonly Numbers[];
    colors?: readonly Numbers[] | null;
    normals?: readonly Numbers[] | null;
}
interface ShapeInit {
    name?: string;
    positions: Rows;
    colors?: Rows;
    normals?: Rows;
    uvs?: Rows;
    edges?: Rows;
    faces?: Rows;
    cells?: Rows;
    faceColors?: Rows;
    cellColors?: Rows;
}
interface SphereOptions {
    radius?: number;
    segments?: number;
}
interface SpherinderOptions {
    radius?: number;
    length?: number;
    segments?: number;
}
type SpinColumns = Record<Plane, Float64Array>;
type SpinInit = Angles;
type Stage = (typeof STAGES)[number];
interface StereoColumns {
    output: StereoOutput[];
    convergence: Float64Array;
    separation: Float64Array;
    squint: Float64Array;
    toeIn: Uint8Array;
    swap: Uint8Array;
    squeezed: Uint8Array;
    wiggleRate: Float64Array;
}
interface StereoInit {
    output?: StereoOutput;
    convergence?: number | null;
    separation?: number | null;
    squint?: number;
    toeIn?: boolean;
    swap?: boolean;
    squeezed?: boolean;
    wiggleRate?: number;
}
type StereoOutput = (typeof OUTPUTS)[number];
interface SurfaceOptions {
    segments?: number | Numbers;
    closed?: boolean | readonly boolean[];
}
type System<W extends World = World> = (world: W, dt: number) => void;
interface SystemOptions {
    stage?: Stage;
    fixedStep?: number;
}
declare const TYPES: readonly ['ambient', 'directional', 'point'];
interface Texture {
    readonly image: TextureImage;
    readonly repeat: boolean;
    readonly smooth: boolean;
}
type TextureImage = Pixels | TexImageSource;
interface TextureOptions {
    repeat?: boolean;
    smooth?: boolean;
}
interface TorusOptions {
    radius?: number;
    tube?: number;
    segments?: number;
}
interface TrackballColumns extends CirclingColumns {
    radius: (number | null)[];
}
interface TrackballInit extends CirclingInit {
    radius?: number | null;
}
interface Transform3DColumns {
    position: Float64Array;
    rotation: Float64Array;
    scale: Float64Array;
}
interface Transform3DInit {
    position?: Numbers;
    rotation?: Numbers | Pick<Angles, 'xy' | 'yz' | 'xz'>;
    scale?: Numbers | number;
}
interface Transform4DColumns {
    position: Float64Array;
    rotation: Float64Array;
    scale: Float64Array;
}
interface Transform4DInit {
    position?: Numbers;
    rotation?: Numbers | Angles;
    scale?: Numbers | number;
}
interface TransformParts {
    position?: Numbers;
    rotation?: Numbers | Angles;
    scale?: Numbers | number;
}
type Uniforms = Record<string, number | Numbers | Texture>;
interface World {
    readonly components: Components;
    readonly input: Input;
    readonly frame: Frame;
}
interface WorldOptions {
    capacity?: number;
    width?: number;
    height?: number;
}
interface XROptions {
    camera?: number;
    floor?: boolean;
    holdable?: number[];
    moveSpeed?: number;
}
interface XRVisit {
    leave(): Promise<void>;
    readonly ended: Promise<void>;
}
declare function addSystem<W extends World>(world: W, system: System<W>, options?: SystemOptions): AddedSystem;
declare namespace affine4 {
    export { affine4_compose as compose };
    export { affine4_create as create };
    export { affine4_decompose as decompose };
    export { affine4_fromMat4 as fromMat4 };
    export { affine4_identity as identity };
    export { affine4_invert as invert };
    export { affine4_multiply as multiply };
    export { affine4_transformPoint as transformPoint };
    export { affine4_transformVector as transformVector };
}
declare function affine4_compose<T extends Out>(out: T, position: Numbers, rotor: Numbers, scale: Numbers): T;
declare function affine4_create(): Float64Array;
declare function affine4_decompose(position: Out, rotor: Out, scale: Out, m: Numbers): void;
declare function affine4_fromMat4<T extends Out>(out: T, m: Numbers): T;
declare function affine4_identity<T extends Out>(out: T): T;
declare function affine4_invert<T extends Out>(out: T, m: Numbers): T;
declare function affine4_multiply<T extends Out>(out: T, a: Numbers, b: Numbers): T;
declare function affine4_transformPoint<T extends Out>(out: T, m: Numbers, xyzw: Numbers): T;
declare function affine4_transformVector<T extends Out>(out: T, m: Numbers, xyzw: Numbers): T;
declare function attachInput(world: World, element: HTMLElement): () => void;
declare function attachWorld<Yours extends object>(world: Yours, options?: WorldOptions): Yours & World;
declare function box(options?: BoxOptions): Shape;
declare function click(world: World, at: Numbers, options?: PointerOptions): void;
declare function cliffordTorus(options?: CliffordTorusOptions): Shape;
declare function clockSystem(world: World, dt: number): void;
declare function closestPoint(world: World, eid: number, point: Numbers): Hit;
declare function colorByCell(shape: Shape, options?: ColorByCellOptions): Shape;
declare function colorByW(shape: Shape, options?: ColorByWOptions): Shape;
declare function createEngine<W extends World = World>(canvas: Canvas, options?: EngineOptions<W>): Engine<W>;
declare function createMaterial(init?: Partial<Material>): Material;
declare function createRenderer(canvasOrContext: Canvas | WebGL2RenderingContext): Renderer;
declare function createShape(init: ShapeInit): Shape;
declare function createTexture(image: TextureImage, options?: TextureOptions): Texture;
declare function createWorld(options?: WorldOptions): World;
declare function curve(fn: (t: number) => Numbers, options?: CurveOptions): Shape;
declare function cylinder(options?: CylinderOptions): Shape;
declare function despawn(world: World, eid: number): void;
declare function dolly(world: World, camera: number, factor: number): void;
declare function drag(world: World, from: Numbers, to: Numbers, options?: PointerOptions & {
    moves?: number;
}): void;
declare function duocylinder(options?: DuocylinderOptions): Shape;
declare function enterXR(engine: Engine, options?: XROptions): Promise<XRVisit>;
declare function extrude(shape: Shape, options?: ExtrudeOptions): Shape;
declare function fitShape(shape: Shape, options?: FitShapeOptions): Shape;
declare function flySystem(world: World, dt: number): void;
declare function formatShapes(shapes: Shape | readonly Shape[], format: 'hobj' | '4off'): string;
declare function frameEntities(world: World, camera: number, entities: ArrayLike<number>, options?: {
    margin?: number;
}): void;
declare function glideSystem(world: World, dt: number): void;
declare function glideTo(world: World, camera: number, view: SavedView, seconds?: number): void;
declare function hyperbox(options?: HyperboxOptions): Shape;
declare function hypersphere(options?: HypersphereOptions): Shape;
declare function inflate(shape: Shape, options?: InflateOptions): Shape;
declare function inputSystem(world: World): void;
declare function isXRSupported(): Promise<boolean>;
declare function key(world: World, names: string | string[], seconds?: number, options?: {
    rate?: number;
}): void;
declare function loadShapes(source: string | URL | Blob, options?: LoadOptions): Promise<Shape[]>;
declare function lookAt(world: World, eid: number, target: Numbers, options?: LookAtOptions): void;
declare function mergeShapes(shapes: readonly Shape[]): Shape;
declare function modelViewSystem(world: World): void;
declare function move(world: World, eid: number, offset: Numbers): void;
declare function orbit(world: World, camera: number, angles: Angles): void;
declare function orbitSystem(world: World, dt: number): void;
declare function parentOf(world: World, eid: number): number | null;
declare function parseShapes(text: string, options?: ReadOptions): Shape[];
declare function pick(world: World, camera: number, pixel: Numbers, eye?: 'left' | 'right'): Hit | null;
declare function plane(options?: PlaneOptions): Shape;
declare function polytope(diagramOrName: string): Shape;
declare function prepareShape(shape: Shape): Shape;
declare function pyramid(shape: Shape, options?: PyramidOptions): Shape;
declare namespace quat {
    export { quat_apply as apply };
    export { quat_between as between };
    export { quat_create as create };
    export { quat_fromAngles as fromAngles };
    export { quat_fromAxisAngle as fromAxisAngle };
    export { quat_identity as identity };
    export { quat_invert as invert };
    export { quat_multiply as multiply };
    export { quat_normalize as normalize };
    export { quat_slerp as slerp };
}
declare function quat_apply<T extends Out>(out: T, q: Numbers, xyz: Numbers): T;
declare function quat_between<T extends Out>(out: T, from: Numbers, to: Numbers): T;
declare function quat_create(): Float64Array;
declare function quat_fromAngles<T extends Out>(out: T, angles: {
    xy?: number;
    yz?: number;
    xz?: number;
}): T;
declare function quat_fromAxisAngle<T extends Out>(out: T, axis: Numbers, angle: number): T;
declare function quat_identity<T extends Out>(out: T): T;
declare function quat_invert<T extends Out>(out: T, q: Numbers): T;
declare function quat_multiply<T extends Out>(out: T, a: Numbers, b: Numbers): T;
declare function quat_normalize<T extends Out>(out: T, q: Numbers): T;
declare function quat_slerp<T extends Out>(out: T, a: Numbers, b: Numbers, t: number): T;
declare function raycast(world: World, origin: Numbers, direction: Numbers, options?: RaycastOptions): Hit | null;
declare function refresh(world: World, eid: number): void;
declare function roll(world: World, eid: number, angle: number): void;
declare namespace rotor {
    export { rotor_apply as apply };
    export { rotor_between as between };
    export { rotor_copy as copy };
    export { rotor_create as create };
    export { rotor_exp as exp };
    export { rotor_fromAngles as fromAngles };
    export { rotor_fromMatrix as fromMatrix };
    export { rotor_fromPlane as fromPlane };
    export { rotor_fromQuat as fromQuat };
    export { rotor_identity as identity };
    export { rotor_invert as invert };
    export { rotor_log as log };
    export { rotor_multiply as multiply };
    export { rotor_normalize as normalize };
    export { rotor_slerp as slerp };
    export { rotor_toMatrix as toMatrix };
}
declare function rotor_apply<T extends Out>(out: T, r: Numbers, xyzw: Numbers): T;
declare function rotor_between<T extends Out>(out: T, from: Numbers, to: Numbers): T;
declare function rotor_copy<T extends Out>(out: T, r: Numbers): T;
declare function rotor_create(): Float64Array;
declare function rotor_exp<T extends Out>(out: T, bivector: Numbers): T;
declare function rotor_fromAngles<T extends Out>(out: T, angles: Angles): T;
declare function rotor_fromMatrix<T extends Out>(out: T, m: Numbers): T;
declare function rotor_fromPlane<T extends Out>(out: T, u: Numbers, v: Numbers, angle: number): T;
declare function rotor_fromQuat<T extends Out>(out: T, q: Numbers): T;
declare function rotor_identity<T extends Out>(out: T): T;
declare function rotor_invert<T extends Out>(out: T, r: Numbers): T;
declare function rotor_log<T extends Out>(out: T, r: Numbers): T;
declare function rotor_multiply<T extends Out>(out: T, a: Numbers, b: Numbers): T;
declare function rotor_normalize<T extends Out>(out: T, r: Numbers): T;
declare function rotor_slerp<T extends Out>(out: T, a: Numbers, b: Numbers, t: number): T;
declare function rotor_toMatrix<T extends Out>(out: T, r: Numbers): T;
declare function saveView(world: World, camera: number): SavedView;
declare function sectionOf(shape: Shape, normal: Numbers, offset?: number, options?: {
    flatten?: boolean;
}): Shape;
declare function setMatrix(world: World, eid: number, matrix: Numbers): void;
declare function setParent(world: World, eid: number, parent: number | null, options?: {
    keepWorldPose?: boolean;
}): void;
declare function shrinkCells(shape: Shape, factor: number): Shape;
declare function spawn(world: World, init?: EntityInit): number;
declare function sphere(options?: SphereOptions): Shape;
declare function spherinder(options?: SpherinderOptions): Shape;
declare function spinSystem(world: World, dt: number): void;
declare function step(world: World, dt: number): void;
declare function stepFor(world: World, seconds: number, options?: {
    rate?: number;
}): void;
declare function stereoSystem(world: World): void;
declare function surface(fn: (u: number, v: number) => Numbers, options?: SurfaceOptions): Shape;
declare function tesseract(): Shape;
declare function toPng({ world, renderer }: Pick<Engine, 'world' | 'renderer'>): Promise<Blob>;
declare function toScreen(world: World, camera: number, point: Numbers, eye?: 'left' | 'right'): [x: number, y: number, depth: number] | null;
declare function toWorld(world: World, eid: number, point: Numbers): Point4;
declare function torus(options?: TorusOptions): Shape;
declare function touch(world: World, from: Numbers[], to: Numbers[], options?: {
    moves?: number;
}): void;
declare function trackballSystem(world: World, dt: number): void;
declare function transformShape(shape: Shape, matrixOrParts: Numbers | TransformParts): Shape;
declare function transformSystem(world: World): void;
declare function turn(world: World, eid: number, angles: Angles): void;
declare function updateShape(shape: Shape, changes: ShapeChanges): void;
declare function updateTexture(texture: Texture, image?: TextureImage): void;
declare namespace vec4 {
    export { vec4_add as add };
    export { vec4_addScaled as addScaled };
    export { vec4_copy as copy };
    export { vec4_create as create };
    export { vec4_cross as cross };
    export { vec4_distance as distance };
    export { vec4_dot as dot };
    export { vec4_length as length };
    export { vec4_lerp as lerp };
    export { vec4_normalize as normalize };
    export { vec4_scale as scale };
    export { vec4_subtract as subtract };
}
declare function vec4_add<T extends Out>(out: T, a: Numbers, b: Numbers): T;
declare function vec4_addScaled<T extends Out>(out: T, a: Numbers, b: Numbers, s: number): T;
declare function vec4_copy<T extends Out>(out: T, a: Numbers): T;
declare function vec4_create(): Float64Array;
declare function vec4_cross<T extends Out>(out: T, a: Numbers, b: Numbers, c: Numbers): T;
declare function vec4_distance(a: Numbers, b: Numbers): number;
declare function vec4_dot(a: Numbers, b: Numbers): number;
declare function vec4_length(a: Numbers): number;
declare function vec4_lerp<T extends Out>(out: T, a: Numbers, b: Numbers, t: number): T;
declare function vec4_normalize<T extends Out>(out: T, a: Numbers): T;
declare function vec4_scale<T extends Out>(out: T, a: Numbers, s: number): T;
declare function vec4_subtract<T extends Out>(out: T, a: Numbers, b: Numbers): T;
declare function wheel(world: World, at: Numbers, travel: number, options?: Modifiers): void;
export {};
